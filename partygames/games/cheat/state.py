from dataclasses import dataclass
from enum import StrEnum

from partygames.games.cards import Card, Rank, rank_of
from partygames.games.contract import Holder, Seat
from partygames.games.options import Range, house_rule, seconds
from partygames.games.words import gettext_noop, ngettext_noop


@dataclass(frozen=True)
class Options:
    wait: float = seconds(3, gettext_noop("Seconds to wait after a play"))
    wait_two_decks: float = seconds(5, gettext_noop("Seconds to wait with two decks"))
    suspense: float = seconds(1.2, gettext_noop("Seconds of suspense after a call"), most=10)
    reveal: float = seconds(4, gettext_noop("Seconds to show challenged cards"), least=0.2)
    last_play: float = seconds(8, gettext_noop("Seconds to challenge a last play"), least=1)
    no_passing: int = house_rule(
        gettext_noop("No passing"), gettext_noop("Every turn lays at least one card.")
    )
    pile_sips: int = house_rule(
        gettext_noop("%(Sips)s"),
        gettext_noop("Taking the pile costs %(amount)s."),
        on=3,
        typed=Range(gettext_noop("%(Sips)s for taking the pile"), 0, 50, whole=True),
    )
    up_or_down: int = house_rule(
        gettext_noop("Up or down"), gettext_noop("Claim the last rank, or one above or below it.")
    )
    big_plays: int = house_rule(
        gettext_noop("Big plays"), gettext_noop("With two decks, lay up to eight cards.")
    )
    turn_timer: int = house_rule(
        gettext_noop("Turn timer"),
        ngettext_noop("A turn runs out after %(value)s seconds."),
        on=20,
        typed=Range(gettext_noop("Seconds for a turn, or 0 for no limit"), 0, 120, whole=True),
        hurries=1,
    )
    quick: int = house_rule(
        gettext_noop("Quick game"),
        gettext_noop("Seven or more share one deck, so hands are half the size."),
    )


class Phase(StrEnum):
    TURN = "turn"
    LAST_PLAY = "last_play"
    SUSPENSE = "suspense"
    REVEAL = "reveal"
    OVER = "over"


CALLABLE = (Phase.TURN, Phase.LAST_PLAY)


@dataclass(frozen=True, slots=True)
class Play:
    turn: int
    seat: Seat
    rank: Rank
    cards: tuple[Card, ...]
    holder: Holder | None = None
    # It was laid on a play that could still be called.
    covers: bool = False

    @property
    def is_lie(self) -> bool:
        return any(rank_of(card) != self.rank for card in self.cards)

    @property
    def true_ones_first(self) -> tuple[Card, ...]:
        """The order in which they are turned over, which keeps the verdict for last."""
        return tuple(sorted(self.cards, key=lambda card: rank_of(card) != self.rank))


@dataclass(frozen=True, slots=True)
class Challenge:
    challenger: Seat
    pile_size: int
    # The cards that are face up before the verdict.
    turned: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Verdict:
    lie: bool
    taker: Seat
    taken: int


@dataclass(frozen=True, slots=True)
class Missed:
    """A turn that ran out, with the card that was laid for it if passing was not allowed."""

    seat: Seat
    turn: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[tuple[Card, ...], ...]
    # Whose turn it is, and on what rank. Under Up or down, it is the rank last announced.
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
    passed_by: Holder | None = None
    winner: Seat | None = None
    # Some play has been made.
    opened: bool = False
    # Turns that have run out since a person last tapped.
    timeouts: int = 0
    # Each is kept until that seat's next turn, since its player was not looking.
    missed: tuple[Missed, ...] = ()
    # Once a host has called the last lap, the turn with which it ends.
    last_turn: int | None = None
    # Those who ended the last lap level with the winner.
    level: tuple[Seat, ...] = ()
    # The table has waited long enough on this turn for a player who is away.
    overdue: bool = False
    # How the latest call came out, until the next play.
    verdict: Verdict | None = None

    @property
    def can_move(self) -> bool:
        return self.phase is Phase.TURN and not self.waiting

    @property
    def is_lap_over(self) -> bool:
        return self.last_turn is not None and self.turn > self.last_turn
