"""A bot for Cheat.

An easy one lays what it has or else one card, thinks ahead only when nearly out, and calls little
but what its own hand disproves. A sharp one knows which ranks will fall to it, picks one to go
out on truthfully, and sheds the cards due after that whenever a lie is worth its risk.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from partygames.games.cards import RANKS, Card, Rank, rank_after, rank_of
from partygames.games.cheat import actions
from partygames.games.cheat.memory import Memory, notice
from partygames.games.cheat.odds import Odds
from partygames.games.cheat.state import CALLABLE, Phase
from partygames.games.cheat.visibility import Claim, SeatView, TableView
from partygames.games.contract import Action, Bot, Level, Moment, Seat, offered

# Tuned with scripts/tournament.py.
SPARES_A_TURN = 1.5
WORTH_OF_A_SPARE = 2.0
DOUBT, DOUBT_NEAR_OUT = 0.85, 0.7


def moment(table: TableView, seat: Seat) -> Moment | None:
    if table.places[seat].on_turn and not table.waiting:
        return Moment((table.turn, 1), 1.2, 3)
    claim = table.claim
    if claim and claim.person.seat != seat and table.phase in CALLABLE:
        return Moment((claim.turn, 0), 1, 2.6)
    return None


def choose(
    memory: Memory, table: TableView, hand: SeatView, level: Level, rng: Random
) -> tuple[Memory, Action | None]:
    call, claim = offered(hand.offers, actions.Call), table.claim
    if call and claim and memory.judged != claim.turn:
        memory = replace(memory, judged=claim.turn)
        # A last play that stands ends the game, so there is nothing to lose.
        if table.phase is Phase.LAST_PLAY or _doubts(memory, table, hand, claim, level, rng):
            return memory, call
    held = Counter(map(rank_of, hand.cards))
    lays = [offer for offer in hand.offers if isinstance(offer, actions.Lay)]
    if not lays:
        return memory, None
    lay = max(rng.sample(lays, len(lays)), key=lambda offer: held[offer.rank])
    cards = [card for card in hand.cards if rank_of(card) == lay.rank][: table.most]
    others = [card for card in rng.sample(hand.cards, len(hand.cards)) if rank_of(card) != lay.rank]
    # Under Up or down a pass changes nothing, so after a lap of them someone has to lie.
    stalled = table.options.up_or_down and memory.passes_running >= len(table.places)
    passing = None if stalled else offered(hand.offers, actions.Pass)
    if level is Level.SHARP:
        others = _due_last_first(others, lay.rank, table)
        cards += others[: _padding(memory, table, hand, lay.rank, len(cards), others)]
    elif not cards and len(others) > 1:
        cards = (_due_last_first(others, lay.rank, table) if len(others) <= 3 else others)[:1]
    if passing and not cards:
        return memory, passing
    return memory, replace(lay, cards=tuple(cards or others[:1]))


def _doubts(
    memory: Memory, table: TableView, hand: SeatView, claim: Claim, level: Level, rng: Random
) -> bool:
    odds = Odds(memory, table, hand, claim.rank)
    if level is Level.EASY:
        return odds.sure + claim.count > odds.copies or (claim.count > 2 and rng.random() < 0.05)
    # A wrong call is its loss alone, and a right one everyone's gain, unless the liar is near out.
    near_out = table.places[claim.person.seat].cards <= 3
    return odds.of_a_lie(claim) > (DOUBT_NEAR_OUT if near_out else DOUBT)


def _turns_until(rank: Rank, table: TableView) -> dict[Rank, int]:
    seats = len(table.places)
    return {rank_after(rank, turns * seats): turns for turns in range(len(RANKS))}


def _due_last_first(cards: list[Card], rank: Rank, table: TableView) -> list[Card]:
    if table.options.up_or_down:
        # Nobody knows what will be due, so it keeps its sets.
        held = Counter(map(rank_of, cards))
        return sorted(cards, key=lambda card: (held[rank_of(card)], rank_of(card)))
    due = _turns_until(rank, table)
    return sorted(cards, key=lambda card: -due[rank_of(card)])


def _spares(others: list[Card], rank: Rank, table: TableView) -> int:
    """How many it must shed by lying, to go out truthfully on the soonest turn within reach."""
    if table.options.up_or_down:
        return sum(rank_of(card) != rank_of(others[-1]) for card in others)
    due = _turns_until(rank, table)
    turns = [due[rank_of(card)] for card in others]
    for last in sorted(set(turns)):
        spares = sum(turn > last for turn in turns)
        if spares <= SPARES_A_TURN * last:
            return spares
    return 0


def _padding(
    memory: Memory, table: TableView, hand: SeatView, rank: Rank, true: int, others: list[Card]
) -> int:
    """How many false cards to lay."""
    most = min(_spares(others, rank, table), table.most - true)
    if not most:
        return 0
    odds = Odds(memory, table, hand, rank)

    def worth(false: int) -> float:
        risk = odds.of_a_call(true + false) if false else 0
        return (1 - risk) * false * WORTH_OF_A_SPARE - risk * (table.pile + true + 1)

    return max(range(most + 1), key=worth)


BOT = Bot(Memory, notice, moment, choose)
