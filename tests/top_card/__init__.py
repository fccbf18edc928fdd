"""Top Card, the example of docs/new-game.md. It is not shipped.

Everyone lays one card face down at once. The highest takes the trick, and the lowest takes a sip.
After nine tricks, whoever has taken the most wins.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from partygames.games.cards import DECK, Card, in_order, shuffled
from partygames.games.contract import (
    Action,
    Bot,
    Chronicle,
    Event,
    Game,
    Moment,
    Outcome,
    Person,
    Seat,
    Tempo,
    Timer,
)
from partygames.games.layout import Layout, fragment, group, round_table
from partygames.games.options import count, seconds
from partygames.games.tuples import put
from partygames.games.words import TOO_LATE, Refusal, gettext_noop

TRICKS = 9
PARTS = "games/top_card/parts.html#"


@dataclass(frozen=True)
class Options:
    sips: int = count(1, gettext_noop("%(Sips)s for the lowest card"), 0, 10)
    showing: float = seconds(3, gettext_noop("Seconds to show a trick"))


class Phase(StrEnum):
    LAYING = "laying"
    SHOWN = "shown"
    OVER = "over"


@dataclass(frozen=True)
class State:
    hands: tuple[tuple[Card, ...], ...]
    laid: tuple[Card | None, ...]
    taken: tuple[int, ...]
    gone: tuple[Card, ...]
    trick: int = 1
    phase: Phase = Phase.LAYING


@dataclass(frozen=True)
class Lay(Action):
    verb = "lay"
    trick: int
    card: Card


@dataclass(frozen=True)
class Taken(Event):
    seat: Seat
    card: Card


def start(_dealer, context):
    seats, pack = len(context.people), shuffled(DECK, context.rng)
    hands = tuple(in_order(pack[seat : seats * TRICKS : seats]) for seat in range(seats))
    return Outcome(State(hands, (None,) * seats, (0,) * seats, pack[seats * TRICKS :]))


def apply(state, seat, action, context):
    if action.trick != state.trick or seat not in waiting_for(state):
        raise Refusal(TOO_LATE)
    if action.card not in state.hands[seat]:
        raise Refusal(gettext_noop("That card isn't in your hand."))
    hand = tuple(card for card in state.hands[seat] if card != action.card)
    laid = put(state.laid, seat, action.card)
    state = replace(state, hands=put(state.hands, seat, hand), laid=laid)
    if None in laid:
        return Outcome(state)
    lowest, *_, highest = map(laid.index, in_order(laid))
    sips = put((0,) * len(laid), lowest, context.options.sips)
    taken = put(state.taken, highest, state.taken[highest] + 1)
    return Outcome(
        replace(state, phase=Phase.SHOWN, taken=taken), (Taken(highest, laid[highest], sips=sips),)
    )


def timers(state, context):
    if state.phase is Phase.SHOWN:
        return (Timer("showing", (state.trick,), context.options.showing, Tempo.SHOWS),)
    return ()


def expire(state, _timer, _context):
    if state.trick == TRICKS:
        return Outcome(replace(state, phase=Phase.OVER))
    cleared = replace(state, laid=(None,) * len(state.laid), gone=state.gone + state.laid)
    return Outcome(replace(cleared, phase=Phase.LAYING, trick=state.trick + 1))


def winners(state):
    best = (seat for seat, taken in enumerate(state.taken) if taken == max(state.taken))
    return tuple(best) if state.phase is Phase.OVER else ()


def waiting_for(state):
    return tuple(seat for seat, card in enumerate(state.laid) if card is None)


@dataclass(frozen=True)
class TableView:
    people: tuple[Person, ...]
    trick: int
    taken: tuple[int, ...]
    waiting: tuple[Seat, ...]
    shown: tuple[Card, ...]


@dataclass(frozen=True)
class SeatView:
    cards: tuple[Card, ...]
    offers: tuple[Lay, ...]


def table_view(state, context):
    shown = () if state.phase is Phase.LAYING else state.laid
    return TableView(context.people, state.trick, state.taken, waiting_for(state), shown)


def seat_view(state, seat, _context):
    hand, may_lay = state.hands[seat], seat in waiting_for(state)
    return SeatView(hand, tuple(Lay(state.trick, card) for card in hand if may_lay))


class Screens:
    def __init__(self, table, backdrop):
        self.headline = fragment("headline", PARTS + "headline", trick=table.trick)
        self.seats = [
            fragment(
                f"seat-{seat}",
                PARTS + "seat",
                person=person,
                taken=table.taken[seat],
                up=seat in table.waiting,
            )
            for seat, person in enumerate(table.people)
        ]
        timer = fragment("timer", "parts.html#timer", deadline=backdrop.deadlines.get("showing"))
        self.felt = group(
            "felt", "felt", fragment("trick", PARTS + "trick", cards=table.shown), timer
        )

    def tv(self):
        return Layout("top-card", self.headline, (round_table(self.seats, self.felt),))

    def phone(self, hand, _note):
        parts = (group("seats", "strip", *self.seats), self.felt)
        if hand:
            parts += (fragment("hand", PARTS + "hand", hand=hand),)
        return Layout("top-card scrolls", self.headline, parts)


@dataclass(frozen=True)
class Memory:
    pass


@dataclass(frozen=True)
class Story:
    tricks: tuple[tuple[Seat, Card], ...] = ()


def add_to_story(story, event, _at_ms):
    return Story((*story.tricks, (event.seat, event.card))) if isinstance(event, Taken) else story


def recap(story, _state, people, _notes):
    return tuple((people[seat], card) for seat, card in story.tricks)


TOP_CARD = Game(
    key="top_card",
    title=gettext_noop("Top Card"),
    seats=range(2, 6),
    state_type=State,
    options_type=Options,
    save_format=1,
    actions=(Lay,),
    start=start,
    apply=apply,
    timers=timers,
    expire=expire,
    winners=winners,
    waiting_for=waiting_for,
    table_view=table_view,
    seat_view=seat_view,
    screens=Screens,
    bot=Bot(
        Memory,
        notice=lambda memory, *_: memory,
        moment=lambda table, seat: Moment((table.trick,), 1, 2) if seat in table.waiting else None,
        choose=lambda memory, _table, hand, _level, rng: (memory, rng.choice(hand.offers)),
    ),
    chronicle=Chronicle(Story, add_to_story, recap),
    is_drinking=lambda state: state.phase is Phase.SHOWN,
)
