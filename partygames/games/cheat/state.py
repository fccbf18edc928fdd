from dataclasses import dataclass
from enum import StrEnum

from partygames.games.cards import Card, Rank, rank_of
from partygames.games.contract import Seat
from partygames.games.options import seconds
from partygames.games.words import gettext_noop


@dataclass(frozen=True)
class Options:
    wait: float = seconds(3, gettext_noop("Seconds to wait after a play"))
    wait_two_decks: float = seconds(5, gettext_noop("Seconds to wait with two decks"))
    suspense: float = seconds(1.2, gettext_noop("Seconds of suspense after a call"), most=10)
    reveal: float = seconds(4, gettext_noop("Seconds to show challenged cards"), least=0.2)
    last_play: float = seconds(8, gettext_noop("Seconds to challenge a last play"), least=1)


class Phase(StrEnum):
    TURN = "turn"
    LAST_PLAY = "last_play"
    SUSPENSE = "suspense"
    REVEAL = "reveal"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Play:
    turn: int
    seat: Seat
    rank: Rank
    cards: tuple[Card, ...]

    @property
    def is_lie(self) -> bool:
        return any(rank_of(card) != self.rank for card in self.cards)


@dataclass(frozen=True, slots=True)
class Challenge:
    challenger: Seat
    pile_size: int


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[tuple[Card, ...], ...]
    # Whose turn it is, and on what rank.
    seat: Seat
    rank: Rank = "A"
    turn: int = 1
    phase: Phase = Phase.TURN
    pile: tuple[Card, ...] = ()
    # The latest play, until it is covered or its challenge is over. Its cards are in the pile.
    play: Play | None = None
    # The next player may not lay or pass yet.
    waiting: bool = False
    # The Cheat! button is resting, because this play has just covered another.
    resting: bool = False
    # Calls made at the same moment, before the challenger is chosen.
    callers: tuple[Seat, ...] = ()
    challenge: Challenge | None = None
    let_go: tuple[Seat, ...] = ()
    passed: Seat | None = None
    winner: Seat | None = None
