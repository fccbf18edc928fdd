"""A challenge is the call that stands, of those made together. Its cards turn over one by one."""

from dataclasses import replace

from partygames.games.cards import in_order
from partygames.games.cheat import actions
from partygames.games.cheat.state import Challenge, Options, Phase, Play, State, Verdict
from partygames.games.contract import Outcome, Seat, Tempo, Timer
from partygames.games.tuples import put

# Cards that would turn faster than the second of these turn together.
CARD_MS, LEAST_CARD_MS = 500, 100


def taker(play: Play, challenge: Challenge) -> Seat:
    return play.seat if play.is_lie else challenge.challenger


def begin(state: State) -> Outcome[State]:
    assert state.play is not None
    player = state.play.seat
    nearest_left = min(state.callers, key=lambda seat: (seat - player) % len(state.hands))
    challenge = Challenge(nearest_left, len(state.pile))
    after = replace(
        state, phase=Phase.SUSPENSE, challenge=challenge, callers=(), waiting=False, let_go=()
    )
    return Outcome(after, (actions.Challenged(nearest_left),))


def timer(state: State, options: Options) -> Timer:
    """The turning is part of the time for which the cards are shown, so it adds no wait."""
    play, challenge = _called(state)
    turned, card_s = len(challenge.turned), _card_ms(play, options) / 1000
    if state.phase is Phase.REVEAL:
        return Timer("reveal", (state.turn,), options.reveal - turned * card_s, Tempo.SHOWS)
    if turned:
        return Timer("suspense", (state.turn, turned), card_s, Tempo.SHOWS)
    return Timer("suspense", (state.turn,), options.suspense)


def turn_a_card(state: State, options: Options) -> Outcome[State]:
    play, challenge = _called(state)
    turned = play.true_ones_first[: len(challenge.turned) + 1]
    if len(turned) == len(play.cards) or _card_ms(play, options) < LEAST_CARD_MS:
        return _reveal(state, options)
    after = replace(state, challenge=replace(challenge, turned=turned))
    return Outcome(after, (actions.Turned(turned[-1]),))


def end(state: State) -> Outcome[State]:
    play, challenge = _called(state)
    verdict = Verdict(play.is_lie, taker(play, challenge), challenge.pile_size)
    return Outcome(replace(state, phase=Phase.TURN, play=None, challenge=None, verdict=verdict))


def _called(state: State) -> tuple[Play, Challenge]:
    assert state.play is not None
    assert state.challenge is not None
    return state.play, state.challenge


def _card_ms(play: Play, options: Options) -> int:
    """The verdict keeps at least two thirds of the time."""
    return min(CARD_MS, int(options.reveal * 1000 / 3 / max(1, len(play.cards) - 1)))


def _reveal(state: State, options: Options) -> Outcome[State]:
    play, challenge = _called(state)
    loser = taker(play, challenge)
    hands = put(state.hands, loser, in_order(state.hands[loser] + state.pile))
    sips = put((0,) * len(hands), loser, options.pile_sips)
    challenger, pile = challenge.challenger, len(state.pile)
    events = (
        actions.Revealed(play.seat, challenger, play.cards, play.is_lie, pile, sips=sips),
        actions.PickedUp(loser, in_order(state.pile), audience=(loser,)),
    )
    return Outcome(replace(state, phase=Phase.REVEAL, hands=hands, pile=(), passed=None), events)
