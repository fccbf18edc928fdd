"""Cuts Cheat's views into fragments."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

from partygames.games.cards import Card, rank_of
from partygames.games.cheat import actions
from partygames.games.cheat.state import Phase
from partygames.games.cheat.visibility import Place, SeatView, TableView
from partygames.games.contract import Deadline, Note, offered
from partygames.games.layout import Fragment, Group, Layout, common, fragment, group, round_table
from partygames.games.words import Unit

PHONE = "games/cheat/phone.html#"
SHARED = "games/cheat/shared.html#"
TV = "games/cheat/tv.html#"
# Three rows of five fit a small phone; a bigger hand is stacked by rank.
MOST_SPREAD = 15


def stacks(cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    if len(cards) <= MOST_SPREAD:
        return ()
    return tuple(tuple(stack) for _rank, stack in groupby(cards, rank_of))


def _seat(place: Place) -> Group:
    person, seat = place.person, place.person.seat
    name = fragment(
        f"name-{seat}", SHARED + "name", person=person, on_turn=place.on_turn, let_go=place.let_go
    )
    held = common(f"held-{seat}", SHARED + "held", count=place.cards)
    return group(
        f"seat-{seat}", f"seat{' on-turn' * place.on_turn}{' away' * person.away}", name, held
    )


class CheatScreens:
    def __init__(self, table: TableView, deadlines: Mapping[str, Deadline], unit: Unit) -> None:
        self.table, self.unit = table, unit
        # Without what only the seats and buttons show, so that it changes less often.
        self.middle = replace(table, places=(), waiting=False)
        self.seats = tuple(map(_seat, table.places))
        self.strip = group("seats", "strip", *self.seats)
        deadline = deadlines.get("wait") or deadlines.get("last_play") or deadlines.get("turn")
        self.timer = fragment("timer", "parts.html#timer", deadline=deadline)

    def tv(self) -> Layout:
        table = self.table
        middle = (
            self._winner()
            if table.winner
            else fragment("pile", TV + "pile", table=self.middle, unit=self.unit)
        )
        felt = group("felt", "felt", middle, self.timer)
        headline = fragment("headline", TV + "headline", table=self.middle)
        return Layout("cheat", headline, (round_table(self.seats, felt),))

    def phone(self, hand: SeatView | None, _note: Note) -> Layout:
        table = self.table
        mine = hand is not None and table.places[hand.seat].on_turn
        headline = fragment(
            "headline",
            PHONE + "headline",
            mine=mine,
            up=table.up,
            ranks=table.ranks,
            playing=table.phase is Phase.TURN,
            last=table.phase is Phase.LAST_PLAY,
            over=table.phase is Phase.OVER,
        )
        strip = self.strip
        if table.winner:
            return Layout("cheat over", headline, (strip, group("felt", "felt", self._winner())))
        call = hand and offered(hand.offers, actions.Call)
        my_claim = bool(hand and table.claim and table.claim.person.seat == hand.seat)
        felt = group(
            "felt",
            "felt",
            fragment("claim", PHONE + "claim", table=self.middle, mine=my_claim),
            common("call", PHONE + "call", call=call) if hand and not table.reveal else None,
            self.timer,
        )
        if hand is None:
            return Layout("cheat watching", headline, (strip, felt))
        cards = fragment("hand", PHONE + "hand", cards=hand.cards, stacks=stacks(hand.cards))
        tray = common("tray", PHONE + "tray", most=table.most)
        parts = (strip, felt, cards, tray, self._buttons(hand, mine))
        return Layout("cheat", headline, parts)

    def _winner(self) -> Fragment:
        return fragment("winner", SHARED + "winner", winner=self.table.winner)

    def _buttons(self, hand: SeatView, mine: bool) -> Fragment:
        table = self.table
        if table.phase is Phase.LAST_PLAY:
            let_go = offered(hand.offers, actions.LetGo)
            return common("moves", PHONE + "last", let_go=let_go, out=not hand.cards)
        return common(
            "moves",
            PHONE + "moves",
            ranks=table.ranks if mine else (),
            most=table.most,
            lay=offered(hand.offers, actions.Lay),
            passing=not table.options.no_passing,
            skip=offered(hand.offers, actions.Pass),
        )
