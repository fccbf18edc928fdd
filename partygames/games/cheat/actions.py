"""What people ask for, and the events that follow. A play is named by its turn's number."""

from dataclasses import dataclass

from partygames.games.cards import Card, Rank
from partygames.games.contract import Action, Event, Power, Seat
from partygames.games.words import gettext_noop


@dataclass(frozen=True)
class Lay(Action):
    verb = "lay"
    turn: int
    cards: tuple[Card, ...] = ()
    # Needed only where there is a choice.
    rank: Rank = ""


@dataclass(frozen=True)
class Pass(Action):
    verb = "pass"
    turn: int


@dataclass(frozen=True)
class Call(Action):
    verb = "call"
    play: int


@dataclass(frozen=True)
class LetGo(Action):
    verb = "let_go"
    play: int


@dataclass(frozen=True)
class Skip(Action):
    verb = "skip"
    power = Power.HOST
    announcement = gettext_noop("%(by)s skipped a turn.")
    turn: int


@dataclass(frozen=True)
class SkipOverdue(Action):
    """Any player's way past someone who is away, since a host may not be looking."""

    verb = "skip_overdue"
    announcement = Skip.announcement
    turn: int


@dataclass(frozen=True)
class LastLap(Action):
    verb = "last_lap"
    power = Power.HOST
    announcement = gettext_noop("%(by)s called the last lap. Fewest cards wins.")


@dataclass(frozen=True)
class Shuffled(Event):
    """Everyone sees the deal happen, though only its own seat sees each hand."""


@dataclass(frozen=True)
class Dealt(Event):
    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Claimed(Event):
    seat: Seat
    rank: Rank
    count: int
    # Cards still in that hand.
    left: int


@dataclass(frozen=True)
class Laid(Event):
    seat: Seat
    rank: Rank
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Passed(Event):
    seat: Seat
    rank: Rank


@dataclass(frozen=True)
class Challenged(Event):
    challenger: Seat


@dataclass(frozen=True)
class Turned(Event):
    """A called card, but for the last, which comes with the verdict."""

    card: Card


@dataclass(frozen=True)
class Revealed(Event):
    seat: Seat
    challenger: Seat
    cards: tuple[Card, ...]
    lie: bool
    # How many cards the loser picks up.
    pile: int = 0


@dataclass(frozen=True)
class PickedUp(Event):
    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Won(Event):
    seat: Seat
