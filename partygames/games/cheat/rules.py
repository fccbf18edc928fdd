"""The rules of Cheat.

Turns go clockwise, each one rank higher. On your turn lay one to four cards face down, claimed
as that rank, or pass. Anyone else may call the latest play: a liar takes the pile, and so does
a caller who was wrong. You win when your last cards go unchallenged or prove true. If a host
calls the last lap, everyone has one more turn and the fewest cards win.
"""

from dataclasses import replace

from partygames.games.cards import DECK, Card, Rank, in_order, rank_after, shuffled
from partygames.games.cheat import actions, challenge
from partygames.games.cheat.state import Missed, Options, Phase, Play, State
from partygames.games.contract import Action, Context, Outcome, Seat, Tempo, Timer
from partygames.games.tuples import put
from partygames.games.words import NOT_UNDERSTOOD, TOO_LATE, Refusal, gettext_noop

TWO_DECKS_FROM = 7
SAME_MOMENT_S = 0.15
REST_S = 0.7
# Long enough to read why the table moved on without someone.
ABSENT_S = 2
# Long enough to pick up a phone that has locked.
OVERDUE_S = 20


def decks(seats: int, options: Options) -> int:
    return 2 if seats >= TWO_DECKS_FROM and not options.quick else 1


def most_cards(seats: int, options: Options) -> int:
    return 4 * decks(seats, options) if options.big_plays else 4


def open_ranks(state: State, options: Options) -> tuple[Rank, ...]:
    if options.up_or_down and state.opened:
        return tuple(rank_after(state.rank, step) for step in (-1, 0, 1))
    return (state.rank,)


def ranks_due(state: State, seat: Seat, options: Options, count: int) -> tuple[Rank, ...]:
    """The ranks of that seat's next turns, as anyone at the table could count them out."""
    if options.up_or_down:
        return ()
    seats = len(state.hands)
    ahead = [(seat - state.seat) % seats + lap * seats for lap in range(count)]
    played = (n for n in ahead if state.last_turn is None or state.turn + n <= state.last_turn)
    return tuple(rank_after(state.rank, turns) for turns in played)


def start(dealer: Seat, context: Context[Options]) -> Outcome[State]:
    seats = len(context.people)
    pack = shuffled(DECK * decks(seats, context.options), context.rng)
    first = (dealer + 1) % seats
    hands = tuple(in_order(pack[(seat - first) % seats :: seats]) for seat in range(seats))
    dealt = tuple(actions.Dealt(seat, hand, audience=(seat,)) for seat, hand in enumerate(hands))
    return Outcome(State(hands, first), (actions.Shuffled(), *dealt))


def apply(
    state: State, seat: Seat | None, action: Action, context: Context[Options]
) -> Outcome[State]:
    options = context.options
    if state.timeouts and not context.is_bot(seat):
        state = replace(state, timeouts=0)
    match action:
        case actions.Lay(turn, cards, rank):
            _check_turn(state, seat, turn)
            return _lay(state, cards, rank or state.rank, context)
        case actions.Pass(turn):
            _check_turn(state, seat, turn)
            if options.no_passing:
                raise Refusal(gettext_noop("No passing tonight: lay at least one card."))
            return _pass(state, context)
        case actions.Skip(turn):
            _check_turn(state, state.seat, turn)
            return _pass(state, context)
        case actions.SkipOverdue(turn):
            _check_turn(state, state.seat, turn)
            if not (state.overdue and context.people[state.seat].away):
                raise Refusal(gettext_noop("Give them a moment."))
            return _pass(state, context)
        case actions.LastLap():
            if state.last_turn is not None or state.phase is Phase.OVER:
                raise Refusal(TOO_LATE)
            return Outcome(replace(state, last_turn=state.turn + len(state.hands) - 1))
        case actions.Call(play) if seat is not None:
            return _call(state, seat, play, context)
        case actions.LetGo(play) if seat is not None:
            return _let_go(state, seat, play, context)
    raise Refusal(NOT_UNDERSTOOD)


def timers(state: State, context: Context[Options]) -> tuple[Timer, ...]:
    options, about = context.options, (state.turn,)
    wanted = []
    if state.callers:
        wanted.append(Timer("tie", about, SAME_MOMENT_S, freezes=True))
    if state.resting:
        wanted.append(Timer("rest", about, REST_S, silent=True))
    if state.waiting:
        wanted.append(Timer("wait", about, _wait_s(state, options), Tempo.SHOWS))
    if state.can_move and context.people[state.seat].away and not state.overdue:
        wanted.append(Timer("overdue", about, OVERDUE_S, Tempo.HURRIES))
    match state.phase:
        case Phase.TURN if context.people[state.seat].gone and not state.waiting:
            wanted.append(Timer("empty_seat", about, ABSENT_S))
        case Phase.TURN if options.turn_timer and not (state.waiting or context.is_bot(state.seat)):
            wanted.append(Timer("turn", about, options.turn_timer, Tempo.HURRIES))
        case Phase.LAST_PLAY:
            wanted.append(Timer("last_play", about, options.last_play, Tempo.HURRIES))
            if _all_let_go(state, context):
                wanted.append(Timer("waived", about, ABSENT_S))
        case Phase.SUSPENSE | Phase.REVEAL:
            wanted.append(challenge.timer(state, options))
    return tuple(wanted)


def expire(state: State, timer: str, context: Context[Options]) -> Outcome[State]:
    match timer:
        case "rest":
            return Outcome(replace(state, resting=False))
        case "wait":
            return Outcome(replace(state, waiting=False))
        case "overdue":
            return Outcome(replace(state, overdue=True))
        case "empty_seat":
            return _pass(state, context)
        case "turn":
            return _time_out(state, context)
        case "tie":
            return challenge.begin(state)
        case "suspense":
            return challenge.turn_a_card(state, context.options)
        case "reveal" if state.hands[_latest(state).seat] and not state.is_lap_over:
            return challenge.end(state)
        case "reveal" | "last_play" | "waived":
            return _win(state, context)
    raise ValueError(f"Cheat has no timer called {timer}")


def waiting_for(state: State) -> tuple[Seat, ...]:
    if state.phase is Phase.LAST_PLAY:
        settled = (*state.let_go, _latest(state).seat)
        return tuple(seat for seat in range(len(state.hands)) if seat not in settled)
    return (state.seat,) if state.phase is Phase.TURN else ()


def winners(state: State) -> tuple[Seat, ...]:
    return () if state.winner is None else (state.winner, *state.level)


def _wait_s(state: State, options: Options) -> float:
    return options.wait_two_decks if decks(len(state.hands), options) == 2 else options.wait


def _latest(state: State) -> Play:
    assert state.play is not None
    return state.play


def _check_turn(state: State, seat: Seat | None, turn: int) -> None:
    if turn != state.turn or state.phase is Phase.OVER:
        raise Refusal(TOO_LATE)
    if seat != state.seat:
        raise Refusal(gettext_noop("It isn't your turn yet."))
    if state.callers or state.challenge:
        raise Refusal(gettext_noop("Hold on: someone called Cheat."))
    if state.waiting or state.phase is Phase.LAST_PLAY:
        raise Refusal(gettext_noop("Hold on: give the others a moment to call Cheat."))


def _next_turn(state: State, rank: Rank, options: Options) -> State:
    seat = (state.seat + 1) % len(state.hands)
    rank = rank if options.up_or_down else rank_after(rank)
    missed = tuple(each for each in state.missed if each.seat != seat)
    return replace(state, seat=seat, rank=rank, turn=state.turn + 1, missed=missed, overdue=False)


def _lay(
    state: State, cards: tuple[Card, ...], rank: Rank, context: Context[Options]
) -> Outcome[State]:
    options = context.options
    most = most_cards(len(state.hands), options)
    if not 1 <= len(cards) <= most:
        four, eight = (
            gettext_noop("Choose one to four cards."),
            gettext_noop("Choose one to eight cards."),
        )
        raise Refusal(four if most == 4 else eight)
    if rank not in open_ranks(state, options):
        raise Refusal(gettext_noop("You can't claim that rank now."))
    seat, hand = state.seat, list(state.hands[state.seat])
    for card in cards:
        if card not in hand:
            raise Refusal(gettext_noop("Those cards aren't in your hand."))
        hand.remove(card)
    cards, covers = in_order(cards), state.play is not None
    is_last = not hand or state.turn == state.last_turn
    after = replace(
        _next_turn(state, rank, options),
        hands=put(state.hands, seat, in_order(hand)),
        pile=state.pile + cards,
        play=Play(state.turn, seat, rank, cards, context.holder(seat), covers=covers),
        phase=Phase.LAST_PLAY if is_last else Phase.TURN,
        waiting=not is_last and _wait_s(state, options) > 0,
        resting=covers,
        passed=None,
        opened=True,
        verdict=None,
    )
    claimed = actions.Claimed(seat, rank, len(cards), left=len(hand))
    return Outcome(after, (claimed, actions.Laid(seat, rank, cards, audience=(seat,))))


def _time_out(state: State, context: Context[Options]) -> Outcome[State]:
    card = context.rng.choice(state.hands[state.seat]) if context.options.no_passing else None
    outcome = _lay(state, (card,), state.rank, context) if card else _pass(state, context)
    lap = sum(not (person.bot or person.gone) for person in context.people)
    timeouts = (state.timeouts + 1) % lap
    missed = (*outcome.state.missed, Missed(state.seat, state.turn, card))
    after = replace(outcome.state, timeouts=timeouts, missed=missed)
    return Outcome(after, outcome.events, pause=not (timeouts or winners(after)))


def _pass(state: State, context: Context[Options]) -> Outcome[State]:
    after = _next_turn(state, state.rank, context.options)
    after = replace(after, passed=state.seat, passed_by=context.holder(state.seat))
    outcome = _win(after, context) if after.is_lap_over else Outcome(after)
    return Outcome(outcome.state, (actions.Passed(state.seat, state.rank), *outcome.events))


def _check_open(state: State, seat: Seat, play: int, context: Context[Options]) -> None:
    if state.play is None or state.play.turn != play or state.phase is Phase.OVER:
        raise Refusal(gettext_noop("Too late: that play can't be called any more."))
    if seat == state.play.seat:
        raise Refusal(gettext_noop("That's your own play."))
    if state.challenge:
        name = context.at_call(state.challenge.challenger).name
        raise Refusal(gettext_noop("%(name)s was first."), name=name)


def _call(state: State, seat: Seat, play: int, context: Context[Options]) -> Outcome[State]:
    _check_open(state, seat, play, context)
    if state.resting:
        raise Refusal(gettext_noop("That's a new play. Look again, then call."))
    return Outcome(replace(state, callers=tuple(sorted({*state.callers, seat}))))


def _let_go(state: State, seat: Seat, play: int, context: Context[Options]) -> Outcome[State]:
    _check_open(state, seat, play, context)
    if state.phase is not Phase.LAST_PLAY:
        raise Refusal(TOO_LATE)
    if state.callers:
        raise Refusal(gettext_noop("Hold on: someone called Cheat."))
    state = replace(state, let_go=tuple(sorted({*state.let_go, seat})))
    return _win(state, context) if _all_let_go(state, context) else Outcome(state)


def _all_let_go(state: State, context: Context[Options]) -> bool:
    player = _latest(state).seat
    if all(person.gone or person.seat == player for person in context.people):
        return True
    # Someone must really have let it go, or a table of locked phones would hand over the win.
    return bool(state.let_go) and context.all_present_in((*state.let_go, player))


def _win(state: State, context: Context[Options]) -> Outcome[State]:
    """The fewest cards win, which is none at all unless the last lap has run out."""
    # Someone who has left can win only by having gone out.
    hands = zip(context.people, state.hands, strict=True)
    standing = [(person.gone and bool(hand), len(hand)) for person, hand in hands]
    winner, *level = (seat for seat, each in enumerate(standing) if each == min(standing))
    after = replace(
        state, phase=Phase.OVER, winner=winner, level=tuple(level), resting=False, let_go=()
    )
    return Outcome(after, (actions.Won(winner),))
