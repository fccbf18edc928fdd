"""What anyone in a room may see of it, built once for all its screens."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from partygames.games.contract import AnyGame, Context, Level, Screens, team_of
from partygames.games.layout import Fragment, Group, fragment, group
from partygames.games.registry import GAMES
from partygames.rooms import notes, seating, tally
from partygames.rooms.keeper import SHUFFLER
from partygames.rooms.standings import Standing, standings
from partygames.rooms.state import Part, Pause, RoomState
from partygames.web.screens import choices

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
    bot: Level | None


class Public:
    def __init__(self, room: RoomState) -> None:
        self.room = room

    @cached_property
    def context(self) -> Context[Any]:
        match = self.room.match
        assert match is not None
        return self.room.context(match.game, match.seats, match.minds, SHUFFLER)

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        return standings(self.room)

    @cached_property
    def recap(self) -> Fragment | None:
        """The story holds secrets, so it is read only once the game is over."""
        match = self.room.match
        if match is None or not match.over:
            return None
        game, people = match.game, self.context.people
        return fragment(
            "recap",
            PARTS + "recap",
            key=game.key,
            winners=tuple(people[seat] for seat in game.winners(match.state)),
            recap=game.chronicle.recap(match.story, match.state, people, notes.revealed(match)),
            standings=self.standings,
        )

    @cached_property
    def house_rules(self) -> tuple[tuple[str, tuple[choices.Toggle, ...]], ...]:
        found = ((game.title, choices.rules_in_force(self.room, game)) for game in GAMES.values())
        return tuple((title, rules) for title, rules in found if rules)

    @cached_property
    def game(self) -> Screens[Any] | None:
        """None in the lobby, and in a pause, which hides every card."""
        match = self.room.match
        if match is None or match.paused:
            return None
        game = match.game
        table = game.table_view(match.state, self.context)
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
                bot=player.bot,
            )
            for player in room.circle
        )

    @cached_property
    def next_games(self) -> tuple[choices.Choice, ...]:
        return tuple(choices.choice(self.room, game) for game in GAMES.values())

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
        return fragment(
            "lobby",
            PARTS + "lobby",
            guests=self.guests,
            choices=self.next_games,
            house_rules=self.house_rules,
        )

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
            rules=choices.rules_in_force(self.room, game),
            **more,
        )

    def invite(self, base_url: str, template: str, **more: Hashable) -> Fragment:
        room = self.room
        url = f"{base_url}/{room.code}"
        return fragment("invite", template, url=url, code=room.code, locked=room.locked, **more)
