"""A sharp bot's sums: will this play be called, and is that one a lie?"""

from math import comb

from partygames.games.cards import Rank, rank_of
from partygames.games.cheat.memory import Memory
from partygames.games.cheat.rules import decks
from partygames.games.cheat.visibility import Claim, SeatView, TableView
from partygames.games.contract import Seat

HEARSAY = 0.04


class Odds:
    """About one rank. Its copies that cannot be placed are as likely in one place as another."""

    def __init__(self, memory: Memory, table: TableView, hand: SeatView, rank: Rank) -> None:
        self.memory, self.rank, self.most = memory, rank, table.most
        self.copies = 4 * decks(len(table.places), table.options)
        self.sizes = {p.person.seat: p.cards for p in table.places if p.person.seat != hand.seat}
        self.sure = [*map(rank_of, hand.cards), *memory.laid].count(rank)
        held = [rank for seat in self.sizes for rank in memory.rival(seat).holds]
        self.unplaced = self.copies - self.sure - [*held, *memory.claimed].count(rank)
        self.places = sum(self._unknown(seat) for seat in self.sizes)

    def of_a_call(self, count: int) -> float:
        """That a claim of `count` draws a call, from a hand that disproves it or on a hunch."""
        safe, unplaced = 1.0, self.unplaced - self.memory.latest.count(self.rank)
        for seat in self.sizes:
            needs = self.copies - count + 1 - self.memory.rival(seat).holds.count(self.rank)
            proof = _at_least(needs, unplaced, self._unknown(seat), self.places)
            safe *= (1 - proof) * (1 - self.memory.call_rate(seat))
        return 1 - safe

    def of_a_lie(self, claim: Claim) -> float:
        if self.sure + claim.count > self.copies:
            return 1
        seat, count, memory = claim.person.seat, claim.count, self.memory
        needs, unplaced = count - memory.backed, self.unplaced - min(count, memory.backed)
        drawn, places = self._unknown(seat) + count, self.places + count
        had, had_more = (_at_least(n, unplaced, drawn, places) for n in (needs, needs + 1))
        # Whoever holds more usually lays them. What it remembers rests on other people's word.
        had_just_that = max(HEARSAY, had - 0.8 * had_more * (count < self.most))
        would_pad = sum(memory.lie_rate(size) for size in range(count + 1, 5))
        honest = had_just_that * max(0.2, 1 - would_pad)
        lied = memory.lie_rate(count) * (1 - had) * memory.rival(seat).shiftiness
        return lied / (lied + honest)

    def _unknown(self, seat: Seat) -> int:
        return max(0, self.sizes[seat] - len(self.memory.rival(seat).holds))


def _at_least(wanted: int, copies: int, drawn: int, places: int) -> float:
    """That `drawn` of the `places` hold `wanted` or more of the `copies` spread over them."""
    copies = max(0, min(copies, places))
    ways = sum(
        comb(copies, found) * comb(places - copies, drawn - found)
        for found in range(max(0, wanted), min(copies, drawn) + 1)
    )
    return ways / comb(places, drawn)
