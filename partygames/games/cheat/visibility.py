"""What may be known, copied out of the state field by field.

Nothing here reads `callers`: the table looks the same until a tie has been settled.
"""

from dataclasses import dataclass

from partygames.games.card_counts import counted
from partygames.games.cards import Card, Rank
from partygames.games.cheat import actions, claims, rules
from partygames.games.cheat.challenge import taker
from partygames.games.cheat.state import CALLABLE, Missed, Options, Phase, State
from partygames.games.contract import Action, Context, Control, Person, Seat
from partygames.games.words import Message, gettext_noop

TURNS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Place:
    person: Person
    cards: int
    on_turn: bool
    let_go: bool


@dataclass(frozen=True, slots=True)
class Claim:
    turn: int
    person: Person
    rank: Rank
    count: int
    covers: bool = False

    @property
    def words(self) -> Message:
        return counted(self.rank, self.count)


@dataclass(frozen=True, slots=True)
class Reveal:
    cards: tuple[Card, ...]
    lie: bool
    taker: Person
    taken: int


@dataclass(frozen=True, slots=True)
class TableView:
    phase: Phase
    places: tuple[Place, ...]
    turn: int
    up: Person
    # What the player who is up may claim, and how many cards at most.
    ranks: tuple[Rank, ...]
    most: int
    waiting: bool
    pile: int
    claim: Claim | None
    challenger: Person | None
    reveal: Reveal | None
    passed: Person | None
    winners: tuple[Person, ...]
    options: Options
    # On the last lap, how many turns are still to be taken.
    turns_left: int | None
    # The called cards that are face up so far.
    turned: tuple[Card, ...] = ()
    # Until the next play, for anyone who was looking elsewhere. It has no cards.
    last_reveal: Reveal | None = None

    @property
    def to_play(self) -> Message:
        return claims.any_of(self.ranks)


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: Seat
    cards: tuple[Card, ...]
    # A Lay is offered with no cards: the player fills them in.
    offers: tuple[Action, ...]
    missed: Missed | None = None
    # The ranks of its next turns, this one first if it is up.
    due: tuple[Rank, ...] = ()


def table_view(state: State, context: Context[Options]) -> TableView:
    people, play, challenge = context.people, state.play, state.challenge
    claim = reveal = last_reveal = None
    if play:
        person = context.doer(play.seat, play.holder)
        claim = Claim(play.turn, person, play.rank, len(play.cards), play.covers)
    if play and challenge and state.phase is not Phase.SUSPENSE:
        loser = context.at_call(taker(play, challenge))
        reveal = Reveal(play.true_ones_first, play.is_lie, loser, challenge.pile_size)
    if verdict := state.verdict:
        last_reveal = Reveal((), verdict.lie, context.at_call(verdict.taker), verdict.taken)
    on_turn = state.seat if state.phase is Phase.TURN else None
    return TableView(
        phase=state.phase,
        places=tuple(
            Place(person, len(hand), person.seat == on_turn, person.seat in state.let_go)
            for person, hand in zip(people, state.hands, strict=True)
        ),
        turn=state.turn,
        up=people[state.seat],
        ranks=rules.open_ranks(state, context.options),
        most=rules.most_cards(len(people), context.options),
        waiting=state.waiting,
        pile=len(state.pile),
        claim=claim,
        challenger=context.at_call(challenge.challenger) if challenge else None,
        reveal=reveal,
        passed=None if state.passed is None else context.doer(state.passed, state.passed_by),
        winners=tuple(people[seat] for seat in rules.winners(state)),
        options=context.options,
        turns_left=None if state.last_turn is None else state.last_turn + 1 - state.turn,
        turned=reveal.cards if reveal else challenge.turned if challenge else (),
        last_reveal=last_reveal,
    )


def seat_view(state: State, seat: Seat, context: Context[Options]) -> SeatView:
    offers: list[Action] = []
    if state.can_move and seat == state.seat:
        ranks = rules.open_ranks(state, context.options)
        offers += [actions.Lay(state.turn, rank=rank) for rank in ranks]
        if not context.options.no_passing:
            offers.append(actions.Pass(state.turn))
    if state.play and state.play.seat != seat:
        if state.phase in CALLABLE and not state.resting:
            offers.append(actions.Call(state.play.turn))
        if state.phase is Phase.LAST_PLAY and seat not in state.let_go:
            offers.append(actions.LetGo(state.play.turn))
    missed = next((each for each in state.missed if each.seat == seat), None)
    due = rules.ranks_due(state, seat, context.options, TURNS_SHOWN)
    return SeatView(seat, state.hands[seat], tuple(offers), missed, due)


def controls(state: State) -> tuple[Control, ...]:
    found = []
    if state.can_move:
        skip = gettext_noop("Skip this turn")
        found.append(Control(skip, actions.Skip(state.turn), moves_on=True))
        if state.overdue:
            found.append(Control(skip, actions.SkipOverdue(state.turn), moves_on=True))
    if state.last_turn is None and state.phase is not Phase.OVER:
        asks = gettext_noop("Give everyone one more turn, and let the fewest cards win?")
        found.append(Control(gettext_noop("Last lap"), actions.LastLap(), asks=asks))
    return tuple(found)
