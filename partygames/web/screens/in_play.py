"""The game in progress, at one version: all that a move can change on a screen."""

from functools import cached_property
from typing import Any

from partygames.games.contract import Backdrop, Control, Screens, Seat
from partygames.games.layout import Fragment, Layout, fragment
from partygames.rooms import notes, nudges
from partygames.rooms.state import RoomState
from partygames.web.screens.public import Public

_NOBODY_TO_NUDGE = fragment("nudge", "screens/phone.html#nudge", late=None)


class InPlay:
    def __init__(self, room: RoomState, public: Public) -> None:
        self._room, self._public = room, public
        self._waited_for = nudges.holding_up(room)

    @cached_property
    def _screens(self) -> Screens[Any] | None:
        """None in the lobby, and in a pause, which hides every card."""
        match = self._room.match
        if match is None or match.paused:
            return None
        table = match.game.table_view(match.state, self._public.context)
        deadlines = {deadline.timer.name: deadline for deadline in match.deadlines}
        owed, answering = dict(match.owed), (match.everyone[n] for n in match.answering)
        owing = tuple(holder.seat for holder in answering if owed.get(holder.player))
        return match.game.screens(table, Backdrop(deadlines, self._room.house.unit, owing))

    @cached_property
    def tv(self) -> Layout | None:
        return self._screens.tv() if self._screens else None

    def phone(self, seat: Seat | None) -> Layout | None:
        match = self._room.match
        if match is None or self._screens is None:
            return None
        hand = (
            None if seat is None else match.game.seat_view(match.state, seat, self._public.context)
        )
        return self._screens.phone(hand, notes.note_for(match, seat))

    @cached_property
    def controls(self) -> tuple[Control, ...]:
        match = self._room.match
        if match is None:
            return ()
        controls = match.game.controls(match.state)
        return tuple(each for each in controls if each.action.while_paused or not match.paused)

    def nudge(self, player: int) -> Fragment:
        if not self._waited_for or player in self._waited_for:
            return _NOBODY_TO_NUDGE
        late = self._room.players[self._waited_for[0]]
        return fragment(
            "nudge", "screens/phone.html#nudge", late=late, away=self._room.is_away(late.number)
        )
