"""A change to a room, in memory, until the keeper saves it or throws it away."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar

from django.utils.translation import gettext_noop

from partygames.games.contract import Action, Context, Event, Power, Seat
from partygames.games.minds import Mind
from partygames.games.tuples import put
from partygames.games.words import TOO_LATE, Message, Refusal, Unit
from partygames.rooms.state import Announcement, Device, Match, Player, RoomState


@dataclass(frozen=True, slots=True)
class Entry:
    """An event as it will be stored, with the ledger lines (player, sips) that cite it."""

    number: int
    game: int
    at_ms: int
    event: Event
    charges: tuple[tuple[int, int], ...]
    unit: Unit


@dataclass
class Draft:
    """Every field is immutable, so a shallow copy is enough to try something and back out."""

    room: RoomState
    # When the tap arrived or the deadline fell due, however late this runs.
    now_ms: int
    rng: Random
    entries: tuple[Entry, ...] = ()
    deleted: bool = False

    @property
    def match(self) -> Match:
        if self.room.match is None:
            raise Refusal(TOO_LATE)
        return self.room.match

    def context(self) -> Context[Any]:
        return self.room.context(self.rng)

    def guest(self, number: int) -> Player:
        player = self.room.players.get(number)
        if player is None or player.removed:
            raise Refusal(gettext_noop("That guest has left the room."))
        return player

    def person(self, number: int) -> Player:
        guest = self.guest(number)
        if guest.bot:
            raise Refusal(gettext_noop("%(name)s is a bot, and only plays cards."), name=guest.name)
        return guest

    def put_mind(self, seat: Seat, mind: Mind[Any] | None) -> None:
        self.change_match(minds=put(self.match.minds, seat, mind))

    def change(self, **fields: Any) -> None:
        self.room = self.room.but(**fields)

    def change_match(self, **fields: Any) -> None:
        self.change(match=replace(self.match, **fields))

    def change_house(self, **fields: Any) -> None:
        self.change(house=replace(self.room.house, **fields))

    def put_player(self, player: Player, **fields: Any) -> None:
        self.change(players={**self.room.players, player.number: replace(player, **fields)})

    def put_device(self, device: Device, **fields: Any) -> None:
        self.change(devices={**self.room.devices, device.key: replace(device, **fields)})

    def drop_device(self, device: Device) -> None:
        self.change(devices={key: d for key, d in self.room.devices.items() if key != device.key})

    def device(self, key: str) -> Device:
        return self.room.device(key)

    def record(
        self, event: Event, charges: Iterable[tuple[int, int]] = (), unit: Unit | None = None
    ) -> None:
        """Keep an event, and add what it charges to the tally, which never goes below zero."""
        unit = unit or self.room.house.unit
        tally, lines = dict(self.room.tallies.get(unit, {})), []
        for player, asked in charges:
            if sips := max(asked, -tally.get(player, 0)):
                tally[player] = tally.get(player, 0) + sips
                lines.append((player, sips))
        if lines:
            self.change(tallies={**self.room.tallies, unit: tally})
        self.change(events=self.room.events + 1)
        room = self.room
        self.entries += (Entry(room.events, room.games, self.now_ms, event, tuple(lines), unit),)

    def announce(
        self, text: str, by: Device, nudged: int | None = None, **params: str | int | Message
    ) -> None:
        player = self.room.player_on(by)
        name = player.name if player else Message(gettext_noop("The host"))
        message = Message.of(text, by=name, **params)
        self.change(announcement=Announcement(message, self.now_ms, nudged))


Change = Callable[[Draft], None]


@dataclass(frozen=True)
class RoomAction(Action):
    """An action on the room rather than in a game."""

    power = Power.HOST
    # Refused once another game has started since the screen was drawn.
    about_game: ClassVar[bool] = False

    def run(self, draft: Draft, by: Device) -> None:
        raise NotImplementedError
