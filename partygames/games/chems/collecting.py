"""Which rank a Chems bot goes for, and which cards it parts with."""

from collections import Counter
from dataclasses import replace
from random import Random

from partygames.games.cards import Card, Rank, rank_of
from partygames.games.chems.memory import Memory
from partygames.games.chems.visibility import SeatView, TableView
from partygames.games.contract import Level
from partygames.games.pairs import partner_of

# Rows with no progress after which the rest of a rank is probably in a hand that wants it too.
PATIENCE = {Level.EASY: 11, Level.SHARP: 8}


def aim(memory: Memory, table: TableView, hand: SeatView, level: Level, rng: Random) -> Memory:
    if memory.target and memory.dry_rows > PATIENCE[level] + rng.randrange(4):
        memory = replace(memory, given_up=(memory.target,), dry_rows=0)
    held = Counter(rank_of(card) for card in hand.cards if card)
    in_row = Counter(rank_of(card) for card in table.row if card)
    swept = Counter(map(rank_of, memory.swept))
    partners = Counter(memory.ranks_of(partner_of(hand.seat, len(table.places))))
    taken = Counter(rank_of(card) for _seat, card in memory.taken)

    def promise(rank: Rank) -> float:
        score = held[rank] + 0.9 * in_row[rank] + 0.3 * (rank == memory.target)
        score -= 4 * (rank in memory.given_up) + 1.5 * bool(swept[rank]) + partners[rank]
        return score - 0.7 * taken[rank] if level is Level.SHARP else score

    target = max(held + in_row, key=promise)
    return memory if target == memory.target else replace(memory, target=target, dry_rows=0)


def spare(memory: Memory, table: TableView, hand: SeatView, rng: Random) -> Card | None:
    """Best of all one that its partner wants; otherwise one that it has no other of."""
    ranks = [rank_of(card) for card in hand.cards if card]
    partners = memory.ranks_of(partner_of(hand.seat, len(table.places)))
    spares = [card for card in hand.cards if card and rank_of(card) != memory.target]
    rng.shuffle(spares)
    return min(
        spares,
        key=lambda card: ranks.count(rank_of(card)) - 2 * partners.count(rank_of(card)),
        default=None,
    )


def best_in_row(memory: Memory, table: TableView, hand: SeatView, rng: Random) -> Card:
    ranks = [rank_of(card) for card in hand.cards if card]
    partners = memory.ranks_of(partner_of(hand.seat, len(table.places)))

    def worth(card: Card) -> float:
        rank = rank_of(card)
        score = 9 * (rank == memory.target) + ranks.count(rank) - 3 * partners.count(rank)
        return score - 2 * (card == memory.discarded) - 2 * (rank in memory.given_up) + rng.random()

    return max(filter(None, table.row), key=worth)
