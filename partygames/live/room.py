"""One room on this worker. It joins the queue to the scheduler, presence and the broadcaster."""

from functools import partial

from partygames.live.broadcaster import Broadcaster, Socket
from partygames.live.clock import Clock
from partygames.live.presence import Presence
from partygames.live.queue import Reply, TapQueue
from partygames.live.relay import UNKNOWN, Relay
from partygames.live.scheduler import Scheduler
from partygames.rooms.commands import presence, taps, timers, tvs
from partygames.rooms.commands.edit import Change, RoomEdit, no_change
from partygames.rooms.state import RoomState
from partygames.rooms.storage import heard
from partygames.rooms.storage.writer import RoomWriter, Written
from partygames.screens import problems
from partygames.screens.viewer import Screen, Viewer


class LiveRoom:
    def __init__(
        self, writer: RoomWriter, room: RoomState, clock: Clock, relay: Relay | None = None
    ) -> None:
        """With a relay, other workers may be serving the room too."""
        self.broadcaster = Broadcaster(room, clock)
        self.deleted = False
        self.used_ms = clock.now_ms()
        self._clock, self._relay = clock, relay
        self._queue = TapQueue(writer, clock, self._on_saved, self._restart_timers)
        self._scheduler = Scheduler(clock, self._on_deadline)
        self._presence = Presence(clock)
        self._queued_period: int | None = None

    @property
    def room(self) -> RoomState:
        return self.broadcaster.parts.room

    def tap(self, key: str, tap: taps.Tap) -> Reply:
        return self.write(partial(taps.perform, device_key=key, tap=tap), tap.receipt(key))

    def write(self, change: Change, receipt: str = "") -> Reply:
        self._queued_period = self._presence.period(self.room)
        return self._queue.put(change, self._queued_period, receipt)

    def catch_up(self) -> Reply:
        """Takes up what other workers have stored, and fires the deadlines that are due."""
        return self.write(no_change)

    def connect(self, socket: Socket) -> None:
        self.broadcaster.add(socket)
        self._presence.socket_opened(socket.viewer.key)

    def disconnect(self, socket: Socket) -> None:
        if self.broadcaster.remove(socket):
            self._presence.socket_closed(socket.viewer.key)
            self._presence.period(self.room)

    def hear(self, viewer: Viewer, polling: bool = False, hidden: bool = False) -> None:
        """Someone is here only on a screen that can act. A TV or a host's hidden tab cannot."""
        self.used_ms = self._clock.now_ms()
        if viewer.screen is Screen.TV:
            self._hear_tv(viewer.key)
            return
        device = self.room.devices.get(viewer.key)
        if device is None or (hidden and viewer.screen is Screen.HOST):
            return
        # The period is asked for first, so that a gap which this device ends is noticed as one.
        period = self._presence.period(self.room)
        self._presence.hear(viewer.key, polling)
        period = period or self._presence.period(self.room)
        if device.away:
            self.write(partial(presence.returned, key=viewer.key))
        elif period not in (None, self._queued_period):
            # The first player is back, so the timers must start afresh.
            self.catch_up()

    async def tick(self) -> None:
        """Call this every second."""
        self._presence.period(self.room)
        # Behind a slow database, one check that is already waiting will do.
        if len(self._queue) < 2 and self._presence.is_check_due(self.room):
            self.write(self._presence.check(self.room, other_workers=self._relay is not None))
        elif self._relay and self._relay.may_have_missed_news and not self._queue:
            self.catch_up()
        self._scheduler.follow(self.room)
        await self.broadcaster.beat_where_due()

    async def close(self) -> None:
        """Answers the taps in hand, and sends every screen to look for another worker."""
        await self._queue.finish(seconds=5)
        self._scheduler.stop()
        await self.broadcaster.end_all(problems.TooBusy())

    def _hear_tv(self, key: str) -> None:
        showing = self._presence.tvs_showing()
        if key not in showing and not self.room.device(key).tv:
            self.write(partial(tvs.add, key=key, showing=showing))
        self._presence.hear_tv(key)

    def _restart_timers(self, edit: RoomEdit) -> None:
        elsewhere = self._relay is not None and heard.a_player_lately(edit.room, edit.now_ms)
        timers.start_afresh(edit, played_elsewhere=elsewhere)

    def _on_deadline(self) -> None:
        # A change that is waiting may move the deadline, and sets the alarm again once it is saved.
        if not self._queue and self._presence.period(self.room) is not None:
            self.catch_up()

    async def _on_saved(self, written: Written | None) -> None:
        if written is None:
            if self._relay and not self.deleted:
                self._relay.announce(self.room.code, UNKNOWN)
            self.deleted = True
            self._scheduler.stop()
            await self.broadcaster.end_all(problems.NoRoom())
            return
        if self._relay and written.changed:
            self._relay.announce(self.room.code, written.room.version)
        await self.broadcaster.show(written.room)
        self._scheduler.follow(self.room)
