"""Who the shipped bots are measured against: simple strategies, and players of human speed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from partygames.games.cards import rank_of
from partygames.games.cheat import CHEAT, actions, rules
from partygames.games.cheat.state import Phase
from partygames.games.cheat.visibility import SeatView, TableView
from partygames.games.contract import Action, AnyGame, Bot, Level, Moment, Seat, offered
from rig.arena import Entrant

# What we assume of people, in seconds, by the last number of a bot's `Moment.about`.
HUMAN_SECONDS: Mapping[str, Mapping[int, tuple[float, float]]] = {
    # To decide on a call, and to take a turn once it is allowed.
    "cheat": {0: (1, 2.8), 1: (2, 7)},
    # To take, between looks at the row, to name someone, to drink and be ready, and to huddle.
    "chems": {1: (0.8, 2), 2: (1.5, 4), 3: (1, 4), 4: (8, 20), 5: (30, 60)},
}


def baseline(lies: bool, hunches: float) -> Entrant:
    """It lays every true card, and calls every last play and all that its own hand disproves."""

    def choose(
        judged: int, table: TableView, hand: SeatView, _level: Level, rng: Random
    ) -> tuple[int, Action | None]:
        call, claim = offered(hand.offers, actions.Call), table.claim
        if call and claim and claim.turn != judged:
            judged, copies = claim.turn, 4 * rules.decks(len(table.places), table.options)
            held = sum(rank_of(card) == claim.rank for card in hand.cards)
            if (
                table.phase is Phase.LAST_PLAY
                or claim.count + held > copies
                or rng.random() < hunches
            ):
                return judged, call
        lay = offered(hand.offers, actions.Lay)
        if lay is None:
            return judged, None
        cards = tuple(card for card in hand.cards if rank_of(card) == lay.rank)[: table.most]
        if not cards and lies:
            cards = (rng.choice(hand.cards),)
        return judged, replace(lay, cards=cards) if cards else actions.Pass(lay.turn)

    return Entrant(Bot(int, lambda judged, *_: judged, CHEAT.bot.moment, choose), Level.EASY)


BASELINES = {
    "honest": baseline(False, 0),
    "liar": baseline(True, 0),
    "suspicious": baseline(False, 0.1),
}


def person(game: AnyGame) -> Entrant:
    """It makes an easy bot's choices, since few guests count cards, at a person's speed."""
    bots: Callable[[Any, Seat], Moment | None] = game.bot.moment

    def moment(table: Any, seat: Seat) -> Moment | None:
        found = bots(table, seat)
        if found is None:
            return None
        soonest, latest = HUMAN_SECONDS[game.key][found.about[-1]]
        return replace(found, soonest=soonest, latest=latest)

    return Entrant(replace(game.bot, moment=moment), Level.EASY, is_person=True)
