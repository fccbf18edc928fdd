"""What anyone in a room may see of it, built once for all its screens."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from partygames.games.contract import Screens, team_of
from partygames.games.layout import Fragment, Group, fragment, group
from partygames.games.registry import GAMES
from partygames.games.words import Message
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
class Choice:
    """A game that could be next."""

    key: str
    title: str
    players: int
    missing: Message | None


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
        return game.screens(table, {deadline.timer.name: deadline for deadline in match.deadlines})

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
        sizes = ((game, len(seating.line_up(self.room, game))) for game in GAMES.values())
        return tuple(Choice(g.key, g.title, size, seating.missing(g, size)) for g, size in sizes)

    @cached_property
    def lines(self) -> dict[int, tally.Line]:
        return tally.lines(self.room)

    @cached_property
    def tally(self) -> Group:
        lines = (fragment(f"line-{n}", PARTS + "line", line=line) for n, line in self.lines.items())
        size = "long" if len(self.lines) > 12 else "short"
        return group(
            "tally", f"tally {size}", fragment("tally-title", PARTS + "tally-title"), *lines
        )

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

    def invite(self, base_url: str, template: str) -> Fragment:
        room = self.room
        url = f"{base_url}/{room.code}"
        return fragment("invite", template, url=url, code=room.code, locked=room.locked)
