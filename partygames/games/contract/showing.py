"""What a game needs in order to lay out its screens, and what it hands back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from partygames.games.cards import Card
from partygames.games.contract.moves import Action, Deadline
from partygames.games.contract.people import Seat
from partygames.games.layout import Layout
from partygames.games.words import Unit

HandT_contra = TypeVar("HandT_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Control:
    """A button for the host or the dealer."""

    label: str
    action: Action
    primary: bool = False
    # The question to ask first, for what cannot be undone.
    asks: str = ""
    # It moves the table on without someone, so a host is offered it when that someone is away.
    # If its action's power is a seat's, it is offered then to the other players instead.
    moves_on: bool = False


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
class RoomFacts:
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


@dataclass(frozen=True, slots=True)
class Flight:
    """Cards that fly across the TV, from and to the elements with these ids."""

    source: str
    targets: tuple[str, ...]
    # How many go to each target. They are face down unless there is a `face`.
    cards: int = 1
    face: Card | None = None
    after_ms: int = 0


@dataclass(frozen=True, slots=True)
class Cue:
    """How every screen plays a public event."""

    # One of the sounds that docs/new-game.md lists.
    name: str
    flight: Flight | None = None
    # The seats to light up.
    lights: tuple[Seat, ...] = ()
    # The next event of the same change waits this long.
    lasts_ms: int = 0
    # A word or two, shown across the top of the screen for a moment.
    banner: str = ""
