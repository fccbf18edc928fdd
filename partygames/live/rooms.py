"""The rooms that this worker has loaded. Each stays until nobody has used it for a while."""

import asyncio
import contextvars
from collections.abc import Coroutine
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from django.conf import settings

from partygames.live.clock import Clock, SystemClock
from partygames.live.relay import Relay
from partygames.live.room import LiveRoom
from partygames.rooms.commands.edit import no_change
from partygames.rooms.storage import threads
from partygames.rooms.storage.writer import NoSuchRoom, RoomWriter


class LiveRooms:
    def __init__(self, clock: Clock) -> None:
        self.by_code: dict[str, LiveRoom] = {}
        self.has_other_workers = bool(settings.REDIS_URL)
        # A lone worker has nobody to tell, so its relay follows no rooms.
        self.relay = Relay(self.by_code if self.has_other_workers else (), self._on_news)
        self._clock = clock
        self._tasks: set[asyncio.Task[Any]] = set()
        self._spawn(self.relay.run())

    @property
    def is_full(self) -> bool:
        in_use = sum(bool(live.broadcaster.sockets) for live in self.by_code.values())
        return in_use >= settings.MOST_ROOMS

    def loaded(self, code: str) -> LiveRoom | None:
        live = self.by_code.get(code)
        return None if live is None or live.deleted else live

    async def read(self, code: str) -> LiveRoom | None:
        """The room from the database, which does nothing until it is given to `keep`."""
        writer, relay = RoomWriter(code), self.relay if self.has_other_workers else None
        load = partial(writer.write, no_change, self._clock.now_ms())
        try:
            return LiveRoom(writer, (await threads.submit(load, code)).room, self._clock, relay)
        except NoSuchRoom:
            return None

    def keep(self, live: LiveRoom) -> LiveRoom:
        """If another visitor has loaded the room meanwhile, theirs is the one that is kept."""
        kept = self.loaded(live.room.code)
        if kept is None:
            kept = self.by_code[live.room.code] = live
            self._spawn(self._run(live))
        kept.used_ms = self._clock.now_ms()
        return kept

    async def close(self) -> None:
        await asyncio.gather(*(live.close() for live in list(self.by_code.values())))
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        # With an empty context, the task does not keep the request that happened to start it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _run(self, live: LiveRoom) -> None:
        self.relay.rooms_changed()
        try:
            while self._is_wanted(live):
                await asyncio.sleep(1)
                await live.tick()
        finally:
            if self.by_code.get(live.room.code) is live:
                del self.by_code[live.room.code]

    def _is_wanted(self, live: LiveRoom) -> bool:
        # It stays long enough to mark the last to leave as away, so they can ask for their seat.
        lately = self._clock.now_ms() - live.used_ms < (settings.AWAY_AFTER_S + 10) * 1000
        return not live.deleted and (lately or bool(live.broadcaster.sockets))

    def _on_news(self, code: str, version: int) -> None:
        live = self.by_code.get(code)
        if live and version > live.room.version:
            live.catch_up()


_by_loop: WeakKeyDictionary[asyncio.AbstractEventLoop, LiveRooms] = WeakKeyDictionary()


def current() -> LiveRooms:
    loop = asyncio.get_running_loop()
    if loop not in _by_loop:
        _by_loop[loop] = LiveRooms(SystemClock())
    return _by_loop[loop]
