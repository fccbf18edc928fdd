"""The game in progress, at one version: all that a move can change on a screen."""

from functools import cached_property
from typing import Any

from partygames.games.contract import Control, Power, Question, RoomFacts, Screens, Seat
from partygames.games.layout import Fragment, Layout, Node, fragment
from partygames.rooms.commands import notes, nudges
from partygames.rooms.state import Player, RoomState
from partygames.screens import audience, faults
from partygames.screens.public import Public

_NOBODY_TO_NUDGE = fragment("nudge", "screens/phone.html#nudge", late=None)


class InPlay:
    def __init__(self, room: RoomState, public: Public) -> None:
        self._room, self._public = room, public

    @cached_property
    def _table(self) -> Any:
        assert self._room.match is not None
        return self._room.match.game.views.table_view(self._room.match.state, self._public.context)

    @cached_property
    def _screens(self) -> Screens[Any] | None:
        """None in the lobby, and in a pause, which hides every card."""
        match = self._room.match
        if match is None or match.paused:
            return None
        deadlines = {deadline.timer.name: deadline for deadline in match.deadlines}
        owed, answering = dict(match.owed), (match.everyone[n] for n in match.answering)
        owing = tuple(holder.seat for holder in answering if owed.get(holder.player))
        return match.game.views.screens(
            self._table, RoomFacts(deadlines, self._room.settings.unit, owing)
        )

    @cached_property
    def tv(self) -> Layout | None:
        try:
            return self._screens.tv() if self._screens else None
        except Exception:
            return faults.game()

    @cached_property
    def aside(self) -> Node | None:
        match = self._room.match
        try:
            return match.game.views.aside(self._table) if match and not match.paused else None
        except Exception:
            return faults.part("aside")

    def phone(self, seat: Seat | None) -> Layout | None:
        match = self._room.match
        try:
            if match is None or self._screens is None:
                return None
            context = self._public.context
            hand = None if seat is None else match.game.views.seat_view(match.state, seat, context)
            return self._screens.phone(hand, notes.note_for(match, seat))
        except Exception:
            return faults.game()

    def guess(self, player: int, seat: Seat | None) -> Fragment:
        match = self._room.match
        assert match is not None
        try:
            return audience.guess(match, self._question, player, seat)
        except Exception:
            return faults.part("guess")

    @cached_property
    def _question(self) -> Question | None:
        assert self._room.match is not None
        return self._room.match.game.show.question(self._table)

    @cached_property
    def guessers(self) -> Fragment | None:
        return audience.leaders(self._room)

    def paused_parts(self, seat: Seat | None) -> tuple[Node, ...]:
        match = self._room.match
        if match is None or seat is None:
            return ()
        game, context = match.game, self._public.context
        try:
            hand = game.views.seat_view(match.state, seat, context)
            return game.views.paused_parts(self._table, hand, notes.note_for(match, seat))
        except Exception:
            return faults.game().parts

    @cached_property
    def controls(self) -> tuple[Control, ...]:
        return tuple(each for each in self._controls if each not in self.players_ways_on)

    @cached_property
    def players_ways_on(self) -> tuple[Control, ...]:
        return tuple(c for c in self._controls if c.moves_on and c.action.power is Power.SEAT)

    @cached_property
    def _controls(self) -> tuple[Control, ...]:
        match = self._room.match
        if match is None:
            return ()
        controls = match.game.views.controls(match.state)
        return tuple(each for each in controls if each.action.while_paused or not match.paused)

    @cached_property
    def _waited_for(self) -> tuple[int, ...]:
        return nudges.holding_up(self._room)

    @cached_property
    def waited_for_in_vain(self) -> tuple[Player, ...]:
        return tuple(
            self._room.players[n] for n in self._waited_for if self._public.room.is_away(n)
        )

    def nudge(self, player: Player) -> Fragment:
        return _NOBODY_TO_NUDGE if player.number in self._waited_for else self._bell

    @cached_property
    def _bell(self) -> Fragment:
        """A bell is no use to someone who is away."""
        here = (self._room.players[n] for n in self._waited_for if not self._public.room.is_away(n))
        return fragment("nudge", "screens/phone.html#nudge", late=next(here, None))
