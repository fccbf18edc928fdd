"""A bot for Cheat.

An easy one lays what it has or else one card, thinks ahead only when nearly out, and calls on its
own hand and on hunches. A sharp one knows which ranks will fall to it, picks one to go out on
truthfully, and sheds the cards due after that whenever a lie is worth its risk. It learns how much
the table lies, and calls more readily as the pile grows, because a huge pile spoils the game.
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
DOUBT, DOUBT_NEAR_OUT, LEAST_DOUBT = 0.99, 0.7, 0.55
# It calls on less and less from the first of these piles to the second. Past the third it is wary.
SMALL_PILE, BIG_PILE, HUGE_PILE = 10, 22, 32
# The chance that an easy bot calls on a hunch, for each card of the rank that it holds and for a
# big claim. A big table shares out the second figure, or hardly a play would stand.
HUNCH, HUNCHES_A_TABLE = 0.045, 0.24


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
        odds = Odds(memory, table, hand, claim.rank)
        if level is Level.SHARP:
            memory = memory.doubting(claim.count, odds.of_a_lie(claim))
            doubts = memory.doubt > _doubt_needed(table, claim)
        else:
            grounds = odds.sure + (claim.count > 2)
            hunch = rng.random() < grounds * min(HUNCH, HUNCHES_A_TABLE / len(table.places))
            doubts = hunch or odds.sure + claim.count > odds.copies
        if doubts or _would_win(table, claim, hand):
            return memory, call
    held = Counter(map(rank_of, hand.cards))
    lays = [offer for offer in hand.offers if isinstance(offer, actions.Lay)]
    if not lays:
        return memory, offered(hand.offers, actions.LetGo)
    lay = max(rng.sample(lays, len(lays)), key=lambda offer: held[offer.rank])
    cards = [card for card in hand.cards if rank_of(card) == lay.rank][: table.most]
    others = [card for card in rng.sample(hand.cards, len(hand.cards)) if rank_of(card) != lay.rank]
    # Under Up or down a pass changes nothing, so after a lap of them someone has to lie.
    stalled = table.options.up_or_down and memory.passes_running >= len(table.places)
    passing = None if stalled else offered(hand.offers, actions.Pass)
    if level is Level.SHARP:
        others = _due_last_first(others, lay.rank, table)
        cards += others[: _padding(memory, table, hand, lay.rank, len(cards), others)]
    elif not cards and len(others) > 1 and not _is_outgunned(table, hand):
        cards = (_due_last_first(others, lay.rank, table) if len(others) <= 3 else others)[:1]
    if passing and not cards:
        return memory, passing
    return memory, replace(lay, cards=tuple(cards or others[:1]))


def _is_outgunned(table: TableView, hand: SeatView) -> bool:
    """Whoever holds half of all the cards can disprove most lies, as even an easy bot can see."""
    held = [place.cards for place in table.places if place.person.seat != hand.seat]
    return 2 * max(held) > sum(held) + len(hand.cards) + table.pile


def _would_win(table: TableView, claim: Claim, hand: SeatView) -> bool:
    """If a last play that stands would beat it, there is nothing to lose by calling."""
    theirs = table.places[claim.person.seat].cards
    leads = theirs == min(place.cards for place in table.places)
    return table.phase is Phase.LAST_PLAY and leads and theirs < len(hand.cards)


def _doubt_needed(table: TableView, claim: Claim) -> float:
    """A wrong call is its loss alone, and a right one everyone's gain."""
    grown = max(0, min(1, (table.pile - SMALL_PILE) / (BIG_PILE - SMALL_PILE)))
    needed = DOUBT if table.pile > HUGE_PILE else DOUBT - grown * (DOUBT - LEAST_DOUBT)
    near_out = table.places[claim.person.seat].cards <= 3
    return min(needed, DOUBT_NEAR_OUT) if near_out else needed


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
    # On the last lap no other turn will come, so every card is a spare.
    spares = _spares(others, rank, table) if table.turns_left is None else len(others)
    most = min(spares, table.most - true)
    if not most:
        return 0
    odds = Odds(memory, table, hand, rank)

    def worth(false: int) -> float:
        risk = odds.of_a_call(true + false) if false else 0
        return (1 - risk) * false * WORTH_OF_A_SPARE - risk * (table.pile + true + 1)

    return max(range(most + 1), key=worth)


BOT = Bot(Memory, notice, moment, choose)
