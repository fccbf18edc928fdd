"""What a game gives the room, and what it gets back.

A game never reads a clock. It says which timers its state wants, and the room
tells it when one has run out.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from partygames.games.layout import Layout, Node
from partygames.games.options import Shortcut, house_rules
from partygames.games.words import Unit

Seat = int
# Numbers everyone who has held a seat in one game. Those who were dealt in have their seat's.
Holder = int
StateT = TypeVar("StateT")
OptionsT = TypeVar("OptionsT")
TableT = TypeVar("TableT")
HandT = TypeVar("HandT")
MemoryT = TypeVar("MemoryT")
StoryT = TypeVar("StoryT")
HandT_contra = TypeVar("HandT_contra", contravariant=True)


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


@dataclass(frozen=True, slots=True)
class Control:
    """A button for the host or the dealer."""

    label: str
    action: Action
    primary: bool = False
    # The question to ask first, for what cannot be undone.
    asks: str = ""
    # It moves the table on without someone, so a host is offered it when that someone is away.
    moves_on: bool = False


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


@dataclass(frozen=True, slots=True)
class Deadline:
    timer: Timer
    due_ms: int


@dataclass(frozen=True, slots=True)
class Person:
    """What everyone knows about whoever is in a seat."""

    seat: Seat
    name: str
    team: int | None = None
    away: bool = False
    # Removed from the room, with nobody in their seat yet.
    gone: bool = False
    # A bot is playing this seat, as its own or for someone who has stepped out.
    bot: bool = False
    # The bot that played for the person of this name, whose deeds are not theirs.
    stand_in: bool = False


@dataclass(frozen=True)
class Context(Generic[OptionsT]):
    people: tuple[Person, ...]
    options: OptionsT
    rng: Random
    # Everyone who has held a seat in this game, and which of them hold the seats now.
    everyone: tuple[Person, ...] = ()
    holders: tuple[Holder, ...] = ()
    # Who held the seats when the latest call was made.
    answering: tuple[Holder, ...] = ()

    def holder(self, seat: Seat) -> Holder:
        """Keep this with a deed that stays on the screens, since the seat may change hands."""
        return self.holders[seat] if self.holders else seat

    def doer(self, seat: Seat, holder: Holder | None) -> Person:
        return self.everyone[holder] if self.everyone and holder is not None else self.people[seat]

    def at_call(self, seat: Seat) -> Person:
        return self.doer(seat, self.answering[seat] if self.answering else None)

    @cached_property
    def has_bots(self) -> bool:
        return any(person.bot for person in self.people)

    def is_bot(self, seat: Seat | None) -> bool:
        return seat is not None and self.people[seat].bot

    def all_present_in(self, seats: tuple[Seat, ...]) -> bool:
        return all(person.away or person.seat in seats for person in self.people)


@dataclass(frozen=True, slots=True)
class Outcome(Generic[StateT]):
    state: StateT
    events: tuple[Event, ...] = ()
    # Nobody seems to be playing: pause until any player resumes.
    pause: bool = False


@dataclass(frozen=True, slots=True)
class Note:
    """A team's note, as one of its seats may see it."""

    text: str = ""
    editable: bool = False
    # This player is new to the seat, and the partner has not shared the note yet.
    withheld: bool = False
    # The partner is the new one, and this player can share it.
    shareable: bool = False


@dataclass(frozen=True, slots=True)
class Backdrop:
    """What the room knows that a game's screens need."""

    # By the timer's name.
    deadlines: Mapping[str, Deadline]
    unit: Unit
    # Those who were charged the sips being drunk now. Bots never are.
    owing: tuple[Seat, ...]


class Screens(Protocol[HandT_contra]):
    """Lays out one table view. Parts that viewers share are built once."""

    def tv(self) -> Layout: ...

    def phone(self, hand: HandT_contra | None, note: Note) -> Layout: ...


class Level(StrEnum):
    EASY = "easy"
    SHARP = "sharp"


@dataclass(frozen=True, slots=True)
class Moment:
    """A time for a bot to look up, `soonest` to `latest` seconds from now."""

    about: tuple[int, ...]
    soonest: float
    latest: float
    # Otherwise, a bot that lets this moment go by is not woken for it again.
    repeats: bool = False


@dataclass(frozen=True)
class Bot(Generic[MemoryT, TableT, HandT]):
    """It is given only its seat's events and views, never the state."""

    # Called with no arguments, it makes an empty memory.
    memory_type: type[MemoryT]
    notice: Callable[[MemoryT, Event, Seat, Level, Random], MemoryT]
    # From the table view alone, so that its pace cannot give its hand away.
    moment: Callable[[TableT, Seat], Moment | None]
    choose: Callable[[MemoryT, TableT, HandT, Level, Random], tuple[MemoryT, Action | None]]


@dataclass(frozen=True)
class Chronicle(Generic[StoryT, StateT]):
    """Gathers a game's events, secret ones too, into a story to tell once it is over."""

    # Called with no arguments, it makes an empty story.
    story_type: type[StoryT]
    # The number is the event's time in milliseconds.
    add: Callable[[StoryT, Event, int], StoryT]
    # What games/KEY/recap.html draws. The people are everyone who held a seat, by Holder.
    # A team's note is None unless both partners revealed it.
    recap: Callable[[StoryT, StateT, tuple[Person, ...], tuple[str | None, ...]], Hashable]


@dataclass(frozen=True, eq=False)
class Game(Generic[StateT, OptionsT, TableT, HandT]):
    """A game's key also names its folder of templates and of static files, games/KEY/."""

    key: str
    title: str
    seats: range
    state_type: type[StateT]
    options_type: type[OptionsT]
    # The number stored beside a saved state.
    save_format: int
    actions: tuple[type[Action], ...]

    start: Callable[[Seat, Context[OptionsT]], Outcome[StateT]]
    # The seat is None for a host's or a dealer's action. Raises Refusal.
    apply: Callable[[StateT, Seat | None, Action, Context[OptionsT]], Outcome[StateT]]
    timers: Callable[[StateT, Context[OptionsT]], tuple[Timer, ...]]
    expire: Callable[[StateT, str, Context[OptionsT]], Outcome[StateT]]
    # Empty until the game is over.
    winners: Callable[[StateT], tuple[Seat, ...]]
    # The seats that the table is held up by.
    waiting_for: Callable[[StateT], tuple[Seat, ...]]

    table_view: Callable[[StateT, Context[OptionsT]], TableT]
    seat_view: Callable[[StateT, Seat, Context[OptionsT]], HandT]
    screens: Callable[[TableT, Backdrop], Screens[HandT]]

    bot: Bot[Any, TableT, HandT]
    chronicle: Chronicle[Any, StateT]

    controls: Callable[[StateT], tuple[Control, ...]] = lambda _state: ()
    in_pairs: bool = False
    # What to tell a guest who sits out to deal, and so has Power.DEALER. Empty if none does.
    dealers_job: str = ""
    notes_open: Callable[[StateT], bool] = lambda _state: False
    # A team's gesture, which the room keeps and wipes together with its note.
    signal_of: Callable[[StateT, int], int | None] = lambda _state, _team: None
    with_signal: Callable[[StateT, int, int | None], StateT] = lambda state, _team, _signal: state
    # What a seat's phone still shows in a pause. It must hold no card.
    paused_parts: Callable[[TableT, HandT, Note], tuple[Node, ...]] = lambda *_views: ()
    # The latest sips are being drunk right now.
    is_drinking: Callable[[StateT], bool] = lambda _state: False
    # A call has been made, and not yet judged. Its verdict falls on those in the seats now.
    in_suspense: Callable[[StateT], bool] = lambda _state: False
    # The buttons beside Start.
    shortcuts: tuple[Shortcut, ...] = ()
    # Roughly the sips a head that a game comes to, given the number of seats. 0 if none or unknown.
    forecast: Callable[[OptionsT, int], int] = lambda _options, _seats: 0

    @cached_property
    def house_rules(self) -> tuple[Shortcut, ...]:
        return tuple(house_rules(self.options_type).values())


AnyGame = Game[Any, Any, Any, Any]
