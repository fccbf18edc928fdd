"""What anyone in a room may see of it, built once for all its screens."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from partygames.games.contract import AnyGame, Screens, team_of
from partygames.games.layout import Fragment, Group, fragment, group
from partygames.games.registry import GAMES
from partygames.games.words import Message, Unit
from partygames.rooms import seating, tally
from partygames.rooms.keeper import SHUFFLER
from partygames.rooms.state import Part, Pause, RoomState

PARTS = "parts.html#"


@dataclass(frozen=True, slots=True)
class Guest:
    number: int
    name: str
    part: Part
    # In the next game, if that is played in pairs.
    team: int | None
    away: bool
    hosts: bool


@dataclass(frozen=True, slots=True)
class Toggle:
    label: Message
    option: str
    on: bool
    # What a tap sets the option to.
    value: int


@dataclass(frozen=True, slots=True)
class Choice:
    """A game that could be next."""

    key: str
    title: str
    players: int
    missing: Message | None
    shortcuts: tuple[Toggle, ...]
    forecast: int
    unit: Unit


class Public:
    def __init__(self, room: RoomState) -> None:
        self.room = room

    @cached_property
    def game(self) -> Screens[Any] | None:
        """None in the lobby, and in a pause, which hides every card."""
        match = self.room.match
        if match is None or match.paused:
            return None
        game = match.game
        table = game.table_view(match.state, self.room.context(game, match.seats, SHUFFLER))
        deadlines = {deadline.timer.name: deadline for deadline in match.deadlines}
        return game.screens(table, deadlines, self.room.house.unit)

    @cached_property
    def guests(self) -> tuple[Guest, ...]:
        room, pairs = self.room, seating.pairs_line_up(self.room)
        return tuple(
            Guest(
                player.number,
                player.name,
                player.part,
                team_of(pairs.index(player.number), len(pairs)) if player.number in pairs else None,
                away=room.is_away(player.number),
                hosts=bool((device := room.device_of(player.number)) and device.rights),
            )
            for player in room.circle
        )

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(self._choice(game) for game in GAMES.values())

    def _choice(self, game: AnyGame) -> Choice:
        size, options = len(seating.line_up(self.room, game)), self.room.options_for(game)
        unit, toggles = self.room.house.unit, []
        for shortcut in game.shortcuts:
            on = shortcut.is_on(options)
            value = shortcut.off if on and shortcut.off is not None else shortcut.on
            toggles.append(Toggle(unit.label(shortcut.label), shortcut.option, on, value))
        forecast = game.forecast(options, max(size, game.seats[0]))
        missing = seating.missing(game, size)
        return Choice(game.key, game.title, size, missing, (*toggles,), forecast, unit)

    @cached_property
    def lines(self) -> dict[int, tally.Line]:
        return tally.lines(self.room)

    @cached_property
    def tally(self) -> Group:
        lines = (fragment(f"line-{n}", PARTS + "line", line=line) for n, line in self.lines.items())
        size = "long" if len(self.lines) > 12 else "short"
        title = fragment("tally-title", PARTS + "tally-title", unit=self.room.house.unit)
        return group("tally", f"tally {size}", title, *lines)

    @cached_property
    def lobby(self) -> Fragment:
        return fragment("lobby", PARTS + "lobby", guests=self.guests, choices=self.choices)

    @cached_property
    def meta(self) -> Fragment:
        return fragment("meta", PARTS + "meta", game=self.room.games)

    def notice(self, player: int | None = None) -> Fragment:
        said = self.room.announcement
        nudged = bool(said and player is not None and said.nudged == player)
        return fragment("notice", PARTS + "notice", said=said, nudged=nudged)

    def paused(self, resume: bool = False) -> Fragment:
        idle = self.room.match is not None and self.room.match.paused is Pause.IDLE
        return fragment("paused", PARTS + "paused", idle=idle, resume=resume)

    def lesson(self, element_id: str, template: str, game: AnyGame, **more: Hashable) -> Fragment:
        return fragment(
            element_id,
            template,
            key=game.key,
            title=game.title,
            options=self.room.options_for(game),
            unit=self.room.house.unit,
            **more,
        )

    def invite(self, base_url: str, template: str, **more: Hashable) -> Fragment:
        room = self.room
        url = f"{base_url}/{room.code}"
        return fragment("invite", template, url=url, code=room.code, locked=room.locked, **more)
