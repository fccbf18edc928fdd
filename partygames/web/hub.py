"""This process's feeds, and the one door to them."""

import asyncio
import contextvars
import logging
from collections.abc import Coroutine
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from django.conf import settings
from django.db import Error

from partygames.rooms import codes, worker
from partygames.rooms.keeper import Keeper, NoSuchRoom, no_change, now_ms
from partygames.rooms.state import RoomState
from partygames.web import problems
from partygames.web.feed import Feed
from partygames.web.identity import Caller
from partygames.web.limits import Limits
from partygames.web.relay import Relay

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self) -> None:
        self.limits = Limits()
        self.feeds: dict[str, Feed] = {}
        self._shared = bool(settings.REDIS_URL)
        # A lone worker has nobody to tell, so its relay follows no rooms.
        self.relay = Relay(self.feeds if self._shared else (), self._hear)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._spawn(self.relay.run())

    async def enter(
        self, typed: str, caller: Caller, trusted: bool = False, polling: bool = False
    ) -> Feed:
        """The room's feed. Every route and socket comes through here. Raises Problem."""
        code = codes.read(typed)
        if code is None:
            raise problems.NoRoom
        feed, limits = self.feeds.get(code), self.limits
        if feed and self._shared and not (polling and caller.key in feed.room.devices):
            # They may have joined a moment ago, through another worker.
            await self._sync_within_limits(feed, caller)
        if feed and feed.deleted:
            feed = None
        keeper, room = Keeper(code), feed.room if feed else None
        if room is None:
            room = await self._load(keeper)
        device = room.devices.get(caller.key) if room else None
        if device is None and not trusted:
            # A right guess is refused too, or the limit would not slow a guesser at all.
            if limits.wrong_codes.left(caller.address) < 1:
                raise problems.TooManyGuesses
            if room and not limits.newcomers.spend(caller.address):
                raise problems.TooBusy
        if room is None:
            limits.wrong_codes.spend(caller.address)
            raise problems.NoRoom
        if not limits.screens.spend(caller.key):
            raise problems.TooBusy
        feed = self.feeds.get(code)
        if feed is None or feed.deleted:
            feed = self.feeds[code] = Feed(keeper, room, self.relay if self._shared else None)
            self._spawn(self._run(feed))
        feed.used_ms = now_ms()
        return feed

    async def close(self) -> None:
        """Answer the taps in hand, and send every screen to look for another worker."""
        await asyncio.gather(*(feed.close() for feed in list(self.feeds.values())))
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _sync_within_limits(self, feed: Feed, caller: Caller) -> None:
        if (
            self.limits.screens.left(caller.key) >= 1
            and self.limits.newcomers.left(caller.address) >= 1
        ):
            await feed.sync()

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        # An empty context, or the task would keep the request that happened to start it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _load(self, keeper: Keeper) -> RoomState | None:
        try:
            return (
                await worker.submit(partial(keeper.write, no_change, now_ms()), keeper.code)
            ).room
        except NoSuchRoom:
            return None
        except Error as error:
            logger.warning("A room was not loaded: %s", type(error).__name__)
            raise problems.Broken from None

    async def _run(self, feed: Feed) -> None:
        self.relay.rooms_changed()
        try:
            # Long enough to see that the last to leave is away, for when they ask for their seat.
            await feed.run(linger_ms=round((settings.AWAY_AFTER_S + 10) * 1000))
        finally:
            if self.feeds.get(feed.room.code) is feed:
                del self.feeds[feed.room.code]

    def _hear(self, code: str, version: int) -> None:
        feed = self.feeds.get(code)
        if feed and version > feed.room.version:
            feed.sync()


_hubs: WeakKeyDictionary[asyncio.AbstractEventLoop, Hub] = WeakKeyDictionary()


def current() -> Hub:
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]
