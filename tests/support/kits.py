"""What the suites that every game shares need to know about each one."""

from dataclasses import replace
from types import MappingProxyType

import pytest

from partygames.games.cards import DECK, in_order, shuffled
from partygames.games.cheat import CHEAT
from partygames.games.cheat import actions as cheat
from partygames.games.chems import CHEMS
from partygames.games.chems import actions as chems
from tests.top_card import TOP_CARD


class Kit:
    """A game's own adds `cards`, all that a state holds, and `redraw`."""

    # Options that bring the end sooner.
    short = MappingProxyType({})

    def __init__(self, game):
        self.game = game

    def all_cards(self, state, options):
        return DECK

    def fill(self, action, view, rng):
        """An offered action, with the blanks that a player fills in."""
        return action

    def weight(self, action):
        return 1


class CheatKit(Kit):
    def all_cards(self, state, options):
        return in_order(DECK * (2 if len(state.hands) >= 7 and not options.quick else 1))

    def cards(self, state):
        return in_order([*state.pile, *(card for hand in state.hands for card in hand)])

    def fill(self, action, view, rng):
        if isinstance(action, cheat.Lay):
            count = rng.randint(1, min(4, len(view.cards)))
            return replace(action, cards=tuple(rng.sample(view.cards, count)))
        return action

    def weight(self, action):
        return {"call": 0.03, "pass": 0.2, "skip": 0.05, "last_lap": 0.002}.get(action.verb, 1)

    def redraw(self, state, seat, rng):
        """The state with all that `seat` may not know dealt again."""
        others = [hand for place, hand in enumerate(state.hands) if place != seat]
        pack = iter(shuffled([*state.pile, *(card for hand in others for card in hand)], rng))
        hands = tuple(
            hand if place == seat else in_order(next(pack) for _ in hand)
            for place, hand in enumerate(state.hands)
        )
        pile, play = tuple(pack), state.play
        if play and pile:
            play = replace(play, cards=pile[-len(play.cards) :])
        missed = tuple(
            each if each.seat == seat else replace(each, card=each.card and rng.choice(DECK))
            for each in state.missed
        )
        return replace(state, hands=hands, pile=pile, play=play, callers=(), missed=missed)


class ChemsKit(Kit):
    short = MappingProxyType({"points": 2})

    def all_cards(self, state, options):
        return DECK if state.round else ()

    def cards(self, state):
        places = (*state.hands, state.row, state.stock, state.swept)
        return in_order(card for place in places for card in place if card)

    def fill(self, action, view, rng):
        if isinstance(action, chems.Arrange):
            return replace(
                action, card=rng.choice([*filter(None, view.cards)]), to=rng.randrange(4)
            )
        if isinstance(action, chems.Swap):
            return replace(action, card=rng.choice(view.cards))
        return action

    def weight(self, action):
        rare = {"call": 0.02, "void": 0.02, "redeal": 0.02, "arrange": 0.2, "accuse": 0.3}
        rare |= {"sort": 0.1, "gesture": 0.05, "pick_signal": 0.05, "unready": 0.1}
        return rare.get(action.verb, 1)

    def redraw(self, state, seat, rng):
        over = state.phase in ("verdict", "over")
        secret = [] if over else [place for place in range(state.seats) if place != seat]
        held = [card for place in secret for card in state.hands[place] if card]
        pack = [*held, *state.stock, *state.swept]
        # Half the time in order, which hands out fours of a kind.
        pack = iter(in_order(pack) if rng.random() < 0.5 else shuffled(pack, rng))
        hands = tuple(
            shuffled([card and next(pack) for card in hand], rng) if place in secret else hand
            for place, hand in enumerate(state.hands)
        )
        stock = tuple(next(pack) for _ in state.stock)
        return replace(state, hands=hands, stock=stock, swept=tuple(pack))


class TopCardKit(Kit):
    def cards(self, state):
        return in_order(filter(None, sum(state.hands, state.laid + state.gone)))

    def redraw(self, state, seat, rng):
        known = state.laid if None not in state.laid else ()
        if seat is not None:
            known += (*state.hands[seat], state.laid[seat])
        secret = [card for card in DECK if card not in known]
        twin = dict(zip(secret, shuffled(secret, rng), strict=True))

        def again(cards):
            return tuple(twin.get(card, card) for card in cards)

        return replace(
            state,
            hands=tuple(map(again, state.hands)),
            laid=again(state.laid),
            gone=again(state.gone),
        )


KITS = {kit.game.key: kit for kit in (CheatKit(CHEAT), ChemsKit(CHEMS), TopCardKit(TOP_CARD))}
# Each game at each size. The sizes between its smallest and largest are slow.
TABLES = [
    pytest.param(key, size, marks=pytest.mark.slow if size in kit.game.seats[1:-1] else ())
    for key, kit in KITS.items()
    for size in kit.game.seats
]
