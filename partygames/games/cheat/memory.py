"""What a Cheat bot remembers. Only ranks matter, so it forgets suits."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from partygames.games.cards import Rank, rank_of
from partygames.games.cheat import actions
from partygames.games.contract import Event, Level, Seat
from partygames.games.tuples import put


@dataclass(frozen=True, slots=True)
class Rival:
    # Ranks that they probably hold.
    holds: tuple[Rank, ...] = ()
    # Their plays that were turned over, and how many were lies.
    shown: int = 0
    lies: int = 0
    # Their calls, weighted by how surely each was a guess.
    guesses: float = 0

    @property
    def shiftiness(self) -> float:
        """How many times likelier to be lying than a stranger."""
        return (self.lies + 2) / (self.shown - self.lies + 2)


@dataclass(frozen=True, slots=True)
class Memory:
    rivals: tuple[Rival, ...] = ()
    # In the pile: what it laid itself, and what others said they laid before the latest play.
    laid: tuple[Rank, ...] = ()
    claimed: tuple[Rank, ...] = ()
    # The latest play, if it was someone else's, and how much of it they were thought to hold.
    latest: tuple[Rank, ...] = ()
    backed: int = 0
    was_last: bool = False
    plays: int = 0
    passes_running: int = 0
    # The latest play that it has made up its mind about.
    judged: int = 0
    # Others' turns, and how many lies it believes they held: of one card, two, three, and more.
    turns: int = 0
    lies_by_size: tuple[float, ...] = (0, 0, 0, 0)
    # What it has counted for the latest play, to be put right if the cards are turned over.
    doubt: float = 0

    def lie_rate(self, size: int) -> float:
        """That a turn at this table is a lie of that size."""
        return (self.lies_by_size[min(size, 4) - 1] + 0.3) / (self.turns + 3)

    def doubting(self, size: int, doubt: float) -> "Memory":
        place = min(size, 4) - 1
        lies = round(self.lies_by_size[place] + doubt - self.doubt, 3)
        return replace(self, lies_by_size=put(self.lies_by_size, place, lies), doubt=doubt)

    def rival(self, seat: Seat) -> Rival:
        return self.rivals[seat] if seat < len(self.rivals) else Rival()

    def call_rate(self, seat: Seat) -> float:
        return min(0.9, (self.rival(seat).guesses + 0.1) / (self.plays + 5))

    def with_rival(self, seat: Seat, rival: Rival) -> "Memory":
        rivals = self.rivals + (Rival(),) * (seat + 1 - len(self.rivals))
        return replace(self, rivals=put(rivals, seat, rival))


def notice(memory: Memory, event: Event, me: Seat, level: Level, _rng: Random) -> Memory:
    match event:
        case actions.Passed(seat):
            turns = memory.turns + (seat != me)
            return replace(memory, passes_running=memory.passes_running + 1, turns=turns)
        case actions.Claimed() if level is Level.EASY:
            return replace(memory, passes_running=0)
        case _ if level is Level.EASY:
            return memory
        case actions.Claimed():
            return _hear(memory, event, me)
        case actions.Laid(cards=cards):
            return replace(memory, laid=memory.laid + tuple(map(rank_of, cards)))
        case actions.Revealed():
            return _learn(memory, event, me)
    return memory


def _hear(memory: Memory, claim: actions.Claimed, me: Seat) -> Memory:
    rival = memory.rival(claim.seat)
    said = () if claim.seat == me else (claim.rank,) * claim.count
    still = tuple((Counter(rival.holds) - Counter(said)).elements())[: claim.left]
    return replace(
        memory.with_rival(claim.seat, replace(rival, holds=still)),
        claimed=memory.claimed + memory.latest,
        latest=said,
        backed=rival.holds.count(claim.rank),
        was_last=not claim.left,
        plays=memory.plays + 1,
        turns=memory.turns + (claim.seat != me),
        doubt=0,
        passes_running=0,
    )


def _learn(memory: Memory, reveal: actions.Revealed, me: Seat) -> Memory:
    if reveal.seat != me:
        memory = memory.doubting(len(reveal.cards), float(reveal.lie))
    player = memory.rival(reveal.seat)
    player = replace(player, shown=player.shown + 1, lies=player.lies + reveal.lie)
    memory = memory.with_rival(reveal.seat, player)
    # Everyone calls a last play. Any other right call may have been proof; a wrong one was not.
    guess = 0 if memory.was_last else 0.3 if reveal.lie else 1.4
    caller = memory.rival(reveal.challenger)
    memory = memory.with_rival(reveal.challenger, replace(caller, guesses=caller.guesses + guess))
    taker = reveal.seat if reveal.lie else reveal.challenger
    if taker != me:
        shown = () if reveal.seat == me else tuple(map(rank_of, reveal.cards))
        rival = memory.rival(taker)
        holds = rival.holds + memory.laid + memory.claimed + shown
        memory = memory.with_rival(taker, replace(rival, holds=holds))
    return replace(memory, laid=(), claimed=(), latest=())
