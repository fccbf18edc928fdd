"""What a Chems bot remembers. Like a person, it misses some of what goes by."""

from dataclasses import dataclass, replace
from random import Random

from partygames.games.cards import Card, Rank, rank_of
from partygames.games.chems import actions, calls
from partygames.games.chems.state import Move
from partygames.games.contract import Event, Level, Seat
from partygames.games.pairs import team_of

ATTENTION = {Level.EASY: 0.5, Level.SHARP: 0.85}
GESTURES_KEPT = 24


@dataclass(frozen=True, slots=True)
class Memory:
    # Cards that it saw taken and not put back, and by whom.
    taken: tuple[tuple[Seat, Card], ...] = ()
    swept: tuple[Card, ...] = ()
    # This round's gestures, and how many of the latest it has yet to think about.
    gestures: tuple[tuple[Seat, int], ...] = ()
    fresh: int = 0
    # (team, gesture, evidence that it is their signal), which lasts from round to round.
    tells: tuple[tuple[int, int, float], ...] = ()

    target: Rank | None = None
    given_up: tuple[Rank, ...] = ()
    # Rows since it last got a card of its target.
    dry_rows: int = 0
    # It has passed a spare card on in this row.
    stirred: bool = False
    discarded: Card | None = None
    # Looks to let go by before it signals again.
    lying_low: int = 0
    suspect: Seat | None = None
    # The row at its last look, and for how many looks running it has waited for that to be still.
    row_seen: tuple[int, int, bool] | None = None
    looks_waited: int = 0

    def ranks_of(self, seat: Seat) -> list[Rank]:
        return [rank_of(card) for taker, card in self.taken if taker == seat]

    def tell(self, team: int, gesture: int) -> float:
        return sum(score for t, g, score in self.tells if (t, g) == (team, gesture))


def notice(memory: Memory, event: Event, me: Seat, level: Level, rng: Random) -> Memory:
    match event:
        case actions.Dealt():
            return Memory(tells=memory.tells)
        case actions.Moved(move):
            return _watch(memory, move, me, level, rng)
        case actions.Swept(cards):
            seen = tuple(card for card in cards if rng.random() < ATTENTION[level])
            dry_rows = memory.dry_rows + 1
            return replace(memory, swept=memory.swept + seen, dry_rows=dry_rows, stirred=False)
        case actions.RowTurned(cards) if set(cards) & set(memory.swept):
            # The swept cards have been shuffled back in.
            return replace(memory, swept=())
        case actions.Gestured(seat, gesture) if seat != me:
            gestures = (*memory.gestures, (seat, gesture))[-GESTURES_KEPT:]
            return replace(memory, gestures=gestures, fresh=min(memory.fresh + 1, len(gestures)))
        case actions.Judged(hands=hands) if level is Level.SHARP:
            fours = {seat for seat, hand in enumerate(hands) if calls.is_four_of_a_kind(hand)}
            return _study(memory, fours, len(hands))
    return memory


def _watch(memory: Memory, move: Move, me: Seat, level: Level, rng: Random) -> Memory:
    if not move.took:
        return replace(memory, taken=tuple(pair for pair in memory.taken if pair[1] != move.card))
    if move.seat == me:
        progress = rank_of(move.card) == memory.target and move.card != memory.discarded
        return replace(memory, dry_rows=0) if progress else memory
    if rng.random() < ATTENTION[level]:
        return replace(memory, taken=(*memory.taken, (move.seat, move.card)))
    return memory


def _study(memory: Memory, fours: set[Seat], seats: int) -> Memory:
    """With all hands shown, the last gesture of someone who had four was probably a signal."""
    tells = {(team, gesture): score for team, gesture, score in memory.tells}
    last = dict(memory.gestures)
    for seat, gesture in dict.fromkeys(memory.gestures):
        key = (team_of(seat, seats), gesture)
        if seat not in fours:
            tells[key] = max(0, tells.get(key, 0) - 1)
        elif last[seat] == gesture:
            tells[key] = min(3, tells.get(key, 0) + 1)
    return replace(memory, tells=tuple((*key, score) for key, score in tells.items() if score))
