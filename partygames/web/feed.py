"""One room in this process: its writes, its clock, and the screens that follow it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from django.conf import settings
from django.db import Error, OperationalError
from django.utils.translation import gettext_noop

from partygames.games.words import Message
from partygames.rooms import presence, tables, taps, timers, worker
from partygames.rooms.draft import Change
from partygames.rooms.keeper import Keeper, NoSuchRoom, Written, no_change, now_ms
from partygames.rooms.state import RoomState
from partygames.web.attendance import Attendance
from partygames.web.relay import UNKNOWN, Relay
from partygames.web.screens.snapshot import Snapshot
from partygames.web.screens.viewer import Screen

logger = logging.getLogger(__name__)
TICK_MS = 1000
PULSE_MS = 5000
NOT_SAVED = Message(gettext_noop("That didn't save. Try it again."))
CLOSED = Message(gettext_noop("This room has been closed."))


class Follower(Protocol):
    key: str

    async def refresh(self) -> None: ...

    async def tick(self, now_ms: int) -> None: ...

    async def move_on(self) -> None: ...


class Feed:
    def __init__(self, keeper: Keeper, room: RoomState, relay: Relay | None) -> None:
        """With a relay, other workers may be serving the room too."""
        self.snapshot = Snapshot(room)
        self.followers: list[Follower] = []
        self.deleted = False
        self.used_ms = now_ms()
        self._keeper, self._relay = keeper, relay
        self._attendance = Attendance(self.used_ms)
        self._pulsed_ms = self.used_ms
        self._stored_spell: int | None = None
        self._asked_spell: int | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._writes: set[asyncio.Task[Message | None]] = set()
        # One write at a time, in order, so that a room's flood of taps holds up only that room.
        self._turn = asyncio.Lock()

    @property
    def room(self) -> RoomState:
        return self.snapshot.room

    def follow(self, follower: Follower) -> None:
        self.followers.append(follower)
        self._attendance.sockets[follower.key] += 1

    def unfollow(self, follower: Follower) -> None:
        if follower in self.followers:
            self.followers.remove(follower)
            self._attendance.socket_closed(follower.key)
            self._attendance.spell(self.room, now_ms())

    def hear(self, key: str, screen: Screen, polling: bool = False, hidden: bool = False) -> None:
        """Someone is here only on a screen that can act: not a table, or a host's hidden tab."""
        now = self.used_ms = now_ms()
        if screen is Screen.TABLE:
            self._hear_table(key, now)
            return
        device = self.room.devices.get(key)
        if device is None or (hidden and screen is Screen.HOST):
            return
        # Before hearing, so that a gap which this ends is noticed as one.
        spell = self._attendance.spell(self.room, now)
        self._attendance.hear(key, now, polling)
        spell = spell or self._attendance.spell(self.room, now)
        if device.away:
            self.write(partial(presence.returned, key=key))
        elif spell is not None and spell != self._asked_spell:
            # The first player is back, so the timers must start afresh.
            self.sync()

    def tap(self, key: str, tap: taps.Tap) -> asyncio.Task[Message | None]:
        return self.write(partial(taps.perform, device_key=key, tap=tap), tap.receipt(key))

    def sync(self) -> asyncio.Task[Message | None]:
        """Takes up what other workers have stored, and fires the deadlines that are due."""
        return self.write(no_change)

    def write(self, change: Change, receipt: str = "") -> asyncio.Task[Message | None]:
        """Stamps and queues a change at once. The task ends, with any refusal, once it is shown."""
        at = now_ms()
        spell = self._asked_spell = self._attendance.spell(self.room, at)
        save = partial(self._save, change, at, receipt, spell)
        task = asyncio.create_task(self._take_turn(save, time.monotonic()))
        self._writes.add(task)
        task.add_done_callback(self._written)
        return task

    async def run(self, linger_ms: int) -> None:
        """Until the room is deleted, or nobody has used it for `linger_ms`."""
        while not self.deleted and (self.followers or now_ms() - self.used_ms < linger_ms):
            await asyncio.sleep(TICK_MS / 1000)
            await self._tick(now_ms())

    async def close(self) -> None:
        if self._writes:
            await asyncio.wait(self._writes, timeout=5)
        for follower in list(self.followers):
            await follower.move_on()

    def _hear_table(self, key: str, now: int) -> None:
        """A table is a screen that follows the room. Fetching its page does not make one."""
        showing = self._attendance.tables_showing(now)
        if key not in showing and not self.room.device(key).table:
            self.write(partial(tables.add, key=key, showing=showing))
        self._attendance.hear_table(key, now)

    async def _tick(self, now: int) -> None:
        attendance = self._attendance
        attendance.spell(self.room, now)
        # One that is waiting for the database already will do.
        if len(self._writes) < 2 and (abs(now - self._pulsed_ms) >= PULSE_MS or self._overdue(now)):
            attendance.forget_all_but(self.room)
            heard, since = dict(attendance.heard), attendance.listening_since_ms
            self.write(
                partial(
                    presence.pulse,
                    heard=heard,
                    listening_since_ms=since,
                    shared=self._relay is not None,
                )
            )
            self._pulsed_ms = now
        elif self._relay and self._relay.may_have_missed_news and not self._writes:
            self.sync()
        self._set_alarm()
        for follower in list(self.followers):
            await follower.tick(now)

    def _written(self, task: asyncio.Task[Message | None]) -> None:
        self._writes.discard(task)
        # After a failure the next tick tries again, so that an outage is not a busy loop.
        if not task.cancelled() and task.result() is not NOT_SAVED:
            self._set_alarm()

    def _set_alarm(self) -> None:
        """For a deadline that the next tick would be too late for."""
        if self._alarm:
            self._alarm.cancel()
        deadline = timers.next_deadline(self.room)
        if deadline and not self.deleted and (wait_ms := deadline.due_ms - now_ms()) < 2 * TICK_MS:
            self._alarm = asyncio.get_running_loop().call_later(wait_ms / 1000, self._ring)

    def _ring(self) -> None:
        # A write in hand may be about to move the deadline, and sets the alarm when it ends.
        if not self._writes and self._attendance.spell(self.room, now_ms()) is not None:
            self.sync()

    def _overdue(self, now: int) -> bool:
        """Whether a pulse would find that someone has just gone quiet."""
        heard, since = self._attendance.heard, self._attendance.listening_since_ms
        return any(
            self._pulsed_ms < heard.get(key, since) + after_s * 1000 <= now
            for key in self.room.devices
            for after_s in (settings.AWAY_AFTER_S, settings.HOSTLESS_AFTER_S)
        )

    def _save(self, change: Change, at_ms: int, receipt: str, spell: int | None) -> Written:
        """Runs on the database's thread."""
        afresh = False
        try:
            if spell not in (None, self._stored_spell):
                restart = partial(timers.start_afresh, shared=self._relay is not None)
                afresh, self._stored_spell = self._keeper.write(restart, at_ms).changed, spell
            written = self._keeper.write(
                change, at_ms, receipt=receipt, timers_run=spell is not None
            )
        except OperationalError:
            # Nobody can play while the database is down, so that time must not count.
            self._stored_spell = None
            raise
        return replace(written, changed=True) if afresh else written

    async def _take_turn(self, save: Callable[[], Written], queued_s: float) -> Message | None:
        async with self._turn:
            waited_s = time.monotonic() - queued_s
            return await self._show(worker.submit(save, self._keeper.code, waited_s=waited_s))

    async def _show(self, saved: Awaitable[Written]) -> Message | None:
        try:
            written = await saved
        except NoSuchRoom:
            if self._relay and not self.deleted:
                self._relay.announce(self._keeper.code, UNKNOWN)
            self.deleted = True
            await self._refresh()
            return CLOSED
        except Error as error:
            # Only its kind: a database's own message can quote a hand or a note.
            logger.warning("A change to a room was not saved: %s", type(error).__name__)
            return NOT_SAVED
        except Exception:
            logger.exception("A change to a room failed")
            return NOT_SAVED
        if self._relay and written.changed:
            self._relay.announce(self._keeper.code, written.room.version)
        if written.room.version > self.room.version:
            self.snapshot = Snapshot(written.room, self.snapshot)
            await self._refresh()
        return written.refusal

    async def _refresh(self) -> None:
        for follower in list(self.followers):
            await follower.refresh()
        self.snapshot.markup.sent()
