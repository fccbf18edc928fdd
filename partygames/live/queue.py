"""A room's taps and other changes, saved one at a time in the order of their arrival."""

import asyncio
import contextvars
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from django.db import Error, OperationalError
from django.utils.translation import gettext_noop

from partygames.games.words import Message
from partygames.live.clock import Clock
from partygames.rooms.commands.edit import Change
from partygames.rooms.storage import threads
from partygames.rooms.storage.writer import NoSuchRoom, RoomWriter, Written

logger = logging.getLogger(__name__)
NOT_SAVED = Message(gettext_noop("That didn't save. Try it again."))
CLOSED = Message(gettext_noop("This room has been closed."))
# It ends with the refusal, if there was one, once every screen has been sent the result.
Reply = asyncio.Future[Message | None]


@dataclass(frozen=True, slots=True)
class _Waiting:
    change: Change
    receipt: str
    at_ms: int
    period: int | None
    reply: Reply


class TapQueue:
    """The database gets one of a room's changes at a time, so a flood holds up no other room.

    `on_saved` is given each result, or None once the room is found to have been deleted.
    `restart_timers` is the change to make before the first tap of each period of play.
    """

    def __init__(
        self,
        writer: RoomWriter,
        clock: Clock,
        on_saved: Callable[[Written | None], Awaitable[None]],
        restart_timers: Change,
    ) -> None:
        self._writer, self._clock = writer, clock
        self._on_saved, self._restart_timers = on_saved, restart_timers
        self._waiting: deque[_Waiting] = deque()
        self._working: asyncio.Task[None] | None = None
        self._saved_period: int | None = None

    def __len__(self) -> int:
        """How many changes are not yet saved."""
        return len(self._waiting)

    def put(self, change: Change, period: int | None, receipt: str = "") -> Reply:
        """Stamps the change at once. Timers run only if `Presence` has given it a period."""
        reply: Reply = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(change, receipt, self._clock.now_ms(), period, reply))
        if self._working is None or self._working.done():
            # With an empty context, the task does not keep the request that happened to start it.
            self._working = asyncio.create_task(self._work(), context=contextvars.Context())
        return reply

    async def finish(self, seconds: float) -> None:
        if self._working:
            await asyncio.wait([self._working], timeout=seconds)

    async def _work(self) -> None:
        while self._waiting:
            first = self._waiting[0]
            refusal = await self._save_and_show(first)
            # The change is made even if whoever asked for it has stopped waiting.
            if not first.reply.cancelled():
                first.reply.set_result(refusal)

    async def _save_and_show(self, first: _Waiting) -> Message | None:
        try:
            written = await self._save(first)
            await self._on_saved(written)
        except Error as error:
            # Only its kind is logged, because a database's own message can quote a hand or a note.
            logger.warning("A change to a room was not saved: %s", type(error).__name__)
            return NOT_SAVED
        except Exception:
            logger.exception("A change to a room failed")
            return NOT_SAVED
        return written.refusal if written else CLOSED

    async def _save(self, first: _Waiting) -> Written | None:
        restart = first.period not in (None, self._saved_period)
        waited_s = max(0, self._clock.now_ms() - first.at_ms) / 1000
        work = partial(self._write, first, restart)
        try:
            written = await threads.submit(work, self._writer.code, waited_s=waited_s)
        except NoSuchRoom:
            return None
        except OperationalError:
            # Nobody can play while the database is down, so that time must not count.
            self._saved_period = None
            raise
        finally:
            self._waiting.popleft()
        if restart:
            self._saved_period = first.period
        return written

    def _write(self, first: _Waiting, restart: bool) -> Written:
        """This runs on the database's thread."""
        restarted = restart and self._writer.write(self._restart_timers, first.at_ms).changed
        written = self._writer.write(
            first.change, first.at_ms, receipt=first.receipt, timers_run=first.period is not None
        )
        return replace(written, changed=True) if restarted else written
