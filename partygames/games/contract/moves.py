"""What goes into a game's rules, and what comes out."""

from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar, Generic, TypeVar

from partygames.games.contract.people import Holder, Seat, Signal

StateT = TypeVar("StateT")


class Power(Enum):
    """Who may make an action. The room checks it before the action runs."""

    ANYONE = "anyone"
    GUEST = "guest"
    SEAT = "seat"
    DEALER = "dealer"
    HOST = "host"
    FULL_HOST = "full host"


@dataclass(frozen=True)
class Action:
    """Something a person asks for. Its fields name what it is about."""

    verb: ClassVar[str]
    power: ClassVar[Power] = Power.SEAT
    while_paused: ClassVar[bool] = False
    # Shown on every screen, with %(by)s for whoever used the power.
    announcement: ClassVar[str] = ""


ActionT = TypeVar("ActionT", bound=Action)


def offered(offers: tuple[Action, ...], kind: type[ActionT]) -> ActionT | None:
    for offer in offers:
        if isinstance(offer, kind):
            return offer
    return None


@dataclass(frozen=True, kw_only=True)
class Event:
    """Something that happened, for the record."""

    # The seats that may know of it, or None for everyone.
    audience: tuple[Seat, ...] | None = None
    # Sips to charge, by seat.
    sips: tuple[int, ...] = ()
    # By seat. The room fills this in once any seat has changed hands.
    holders: tuple[Holder, ...] = ()
    # An event that `voids` takes back the sips of the latest `voidable` one.
    voidable: ClassVar[bool] = False
    voids: ClassVar[bool] = False

    def holder(self, seat: Seat) -> Holder:
        """Whoever answers for that seat in this event. A story keeps this, not the seat."""
        return self.holders[seat] if self.holders else seat


@dataclass(frozen=True)
class Paused(Event):
    """The room records this and the next, so that a story can leave out the time between."""


@dataclass(frozen=True)
class Resumed(Event):
    """It comes with no Paused before it when the players return to a table that nobody was at."""


@dataclass(frozen=True)
class ChangedHands(Event):
    seat: Seat
    before: Holder


class Tempo(Enum):
    """What a timer is for, which decides what slowing or switching off the timers does to it."""

    FIXED = "fixed"
    # It leaves time to look, so it can be slowed but must still run out.
    SHOWS = "shows"
    # It hurries a player, so it can be slowed or switched off.
    HURRIES = "hurries"


@dataclass(frozen=True, slots=True)
class Timer:
    """Runs from when a state first wants it, for as long as later states want an equal one."""

    name: str
    about: tuple[int, ...]
    seconds: float = field(compare=False)
    tempo: Tempo = field(default=Tempo.FIXED, compare=False)
    # While it runs, no other timer can run out.
    freezes: bool = False
    # Its end changes no screen, so the room is not woken for it. It runs out, as of its own
    # moment, before the room's next change.
    silent: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class Deadline:
    timer: Timer
    due_ms: int


@dataclass(frozen=True, slots=True)
class Outcome(Generic[StateT]):
    state: StateT
    events: tuple[Event, ...] = ()
    # Nobody seems to be playing: pause until any player resumes.
    pause: bool = False
    # A team has chosen this, and the room should keep it.
    signal: Signal | None = None
