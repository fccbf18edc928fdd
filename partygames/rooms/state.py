"""A room at one version, as values. `store` maps it to and from the models."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import cached_property
from random import Random
from typing import Any

from partygames.games.contract import AnyGame, Context, Deadline, Holder, Level, Person, Seat, Tempo
from partygames.games.minds import Mind
from partygames.games.pairs import team_of
from partygames.games.registry import GAMES
from partygames.games.words import Message, Unit

SLOWER = 2.5


class Part(StrEnum):
    """What a player does in the next game."""

    PLAYS = "plays"
    DEALS = "deals"
    WATCHES = "watches"


class Rights(IntEnum):
    NONE = 0
    COHOST = 1
    HOST = 2


class Lost(StrEnum):
    """Why a device no longer has its player."""

    NO = ""
    REMOVED = "removed"
    REPLACED = "replaced"


class Pause(StrEnum):
    NO = ""
    BY_HOST = "host"
    IDLE = "idle"
    # A host has put the how-to-play back on the TV.
    LESSON = "lesson"


class Pace(StrEnum):
    NORMAL = "normal"
    SLOW = "slow"
    OFF = "off"

    def stretch(self, seconds: float, tempo: Tempo) -> float | None:
        """How long a timer runs at this pace, or None if it does not run."""
        if self is Pace.NORMAL or tempo is Tempo.FIXED:
            return seconds
        return None if self is Pace.OFF and tempo is Tempo.HURRIES else seconds * SLOWER


@dataclass(frozen=True, slots=True)
class Wifi:
    name: str
    password: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class House:
    """What the host has chosen for every game in the room."""

    unit: Unit = field(default_factory=Unit)
    pace: Pace = Pace.NORMAL
    wifi: Wifi | None = None
    # How many tables have been numbered, and those that may show the Wi-Fi's code.
    tables: int = 0
    approved: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Intake:
    """A player's own choice. It is kept apart from Player, which other screens are drawn from."""

    water: bool = False
    limit: int | None = None


@dataclass(frozen=True, slots=True)
class Player:
    number: int
    name: str
    # Position in the circle, clockwise.
    place: int
    part: Part
    # Kept, because the ledger and saved games cite them.
    removed: bool = False
    # The games whose how-to-play they have closed.
    taught: tuple[str, ...] = ()
    bot: Level | None = None
    # The number of the latest game that they sat down to.
    last_game: int = 0


@dataclass(frozen=True, slots=True)
class Device:
    """A browser. Host rights belong to it, so they never travel with a seat."""

    key: str
    player: int | None = None
    rights: Rights = Rights.NONE
    # Its number as a table, which no other has had in this room. 0 if it is not one.
    table: int = 0
    away: bool = False
    lost: Lost = Lost.NO
    # The player it asks to become, and the digits it shows while it waits.
    asks_for: int | None = None
    digits: str = ""


@dataclass(frozen=True, slots=True)
class Team:
    note: str = ""
    withheld_from: tuple[Seat, ...] = ()
    # Those who have chosen to show the signal to everyone, now that the game is over.
    revealed_by: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class SeatHolder:
    seat: Seat
    player: int
    # A bot, playing for that person.
    stand_in: bool = False


@dataclass(frozen=True, slots=True)
class Match:
    """One game, from its start until the next begins or the host ends it."""

    key: str
    # The player in each seat.
    seats: tuple[int, ...]
    state: Any
    story: Any
    # The bot in each seat, if any: its own player, or standing in for a person.
    minds: tuple[Mind[Any] | None, ...]
    # Everyone who has held a seat, and for each seat which of them holds it now.
    everyone: tuple[SeatHolder, ...]
    holders: tuple[Holder, ...]
    # Who held the seats for the latest call, charge or win.
    answering: tuple[Holder, ...]
    teams: tuple[Team, ...] = ()
    deadlines: tuple[Deadline, ...] = ()
    paused: Pause = Pause.NO
    # (player, sips) that a void would take back, and what they were counted in.
    voidable: tuple[tuple[int, int], ...] = ()
    voidable_in: Unit = field(default_factory=Unit)
    # (player, sips) of the latest event that charged any, which are owed while the game says so.
    charged: tuple[tuple[int, int], ...] = ()
    # The how-to-play is up, and holds the timers.
    lesson: bool = False

    @property
    def game(self) -> AnyGame:
        return GAMES[self.key]

    @property
    def owed(self) -> tuple[tuple[int, int], ...]:
        return self.charged if self.game.is_drinking(self.state) else ()

    @property
    def over(self) -> bool:
        return bool(self.game.winners(self.state))


@dataclass(frozen=True, slots=True)
class Result:
    """A game that was played to its end. Seats and winners are players' numbers."""

    game: int
    key: str
    seats: tuple[int, ...]
    winners: tuple[int, ...]
    # Those whose seats a bot held at the end. A win in such a seat is the bot's.
    stood_in_for: tuple[int, ...] = ()
    # Those who played a part of the game, and had given up their seats by its end.
    replaced: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Announcement:
    message: Message
    at_ms: int
    nudged: int | None = None


@dataclass(frozen=True)
class RoomState:
    code: str
    version: int = 0
    locked: bool = False
    # No host has been connected for a while, so a player may step up.
    hostless: bool = False
    announcement: Announcement | None = None
    # The host's changes to each game's options.
    options: Mapping[str, Mapping[str, int | float]] = field(default_factory=dict)
    house: House = field(default_factory=House)
    intakes: Mapping[int, Intake] = field(default_factory=dict)
    # Who dealt each game last.
    dealers: Mapping[str, int] = field(default_factory=dict)
    # How many games have been started; the latest is `match`, unless it was ended.
    games: int = 0
    # The latest game was ended by a fault of ours.
    lost_game: bool = False
    events: int = 0
    results: tuple[Result, ...] = ()
    players: Mapping[int, Player] = field(default_factory=dict)
    devices: Mapping[str, Device] = field(default_factory=dict)
    # Each player's total, in every unit that the night has counted.
    tallies: Mapping[Unit, Mapping[int, int]] = field(default_factory=dict)
    match: Match | None = None

    def but(self, **changes: Any) -> "RoomState":
        """As dataclasses.replace, but keeping what was worked out from fields that stay."""
        room = object.__new__(RoomState)
        vars(room).update(vars(self), **changes)
        old, new = self.match, room.match
        same_seats = old is new or (old and new and old.holders is new.holders)
        if "players" in changes or "devices" in changes or "games" in changes or not same_seats:
            for name in ("circle", "_devices_by_player", "everyone", "people"):
                vars(room).pop(name, None)
        return room

    @cached_property
    def circle(self) -> tuple[Player, ...]:
        here = (player for player in self.players.values() if not player.removed)
        return tuple(sorted(here, key=lambda player: player.place))

    @cached_property
    def _devices_by_player(self) -> dict[int | None, Device]:
        return {device.player: device for device in self.devices.values()}

    @property
    def tally(self) -> Mapping[int, int]:
        """In the unit that is being counted now."""
        return self.tallies.get(self.house.unit, {})

    @property
    def running(self) -> Match | None:
        return self.match if self.match and not self.match.over else None

    def device(self, key: str) -> Device:
        """One that the room has not met has no player and no rights."""
        return self.devices.get(key) or Device(key)

    def device_of(self, player: int) -> Device | None:
        return self._devices_by_player.get(player)

    def player_on(self, device: Device) -> Player | None:
        return None if device.player is None else self.players[device.player]

    def is_away(self, player: int) -> bool:
        device = self.device_of(player)
        return device.away if device else self.players[player].bot is None

    def has_stand_in(self, player: int | None) -> bool:
        seat = self.seat_of(player)
        if self.match is None or seat is None or player is None:
            return False
        return self.match.minds[seat] is not None and self.players[player].bot is None

    def seat_of(self, player: int | None) -> Seat | None:
        if self.match is None or player not in self.match.seats:
            return None
        return self.match.seats.index(player)

    def is_playing(self, player: int) -> bool:
        return self.running is not None and player in self.running.seats

    def options_for(self, game: AnyGame) -> Any:
        return game.options_type(**self.options.get(game.key, {}))

    def context(self, rng: Random) -> Context[Any]:
        match = self.match
        assert match is not None
        # A finished game shows those who finished it.
        people = tuple(self.everyone[n] for n in match.answering) if match.over else self.people
        options = self.options_for(match.game)
        return Context(people, options, rng, self.everyone, match.holders, match.answering)

    @cached_property
    def people(self) -> tuple[Person, ...]:
        """Those in the game's seats, as the game knows them."""
        return tuple(self.everyone[holder] for holder in self.match.holders) if self.match else ()

    @cached_property
    def everyone(self) -> tuple[Person, ...]:
        match = self.match
        return self.as_people(match.game, match.everyone, len(match.seats)) if match else ()

    def as_people(
        self, game: AnyGame, holders: tuple[SeatHolder, ...], seats: int
    ) -> tuple[Person, ...]:
        people = []
        for holder in holders:
            player = self.players[holder.player]
            bot = holder.stand_in or bool(player.bot)
            people.append(
                Person(
                    holder.seat,
                    player.name,
                    team=team_of(holder.seat, seats) if game.in_pairs else None,
                    away=not bot and self.is_away(player.number),
                    gone=not bot and player.removed,
                    bot=bot,
                    stand_in=holder.stand_in,
                )
            )
        return tuple(people)
