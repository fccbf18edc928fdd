"""The games that could be next, and the options that are a button each."""

from dataclasses import dataclass

from partygames.games.contract import AnyGame
from partygames.games.options import Shortcut
from partygames.games.words import Message, Unit
from partygames.rooms import seating
from partygames.rooms.state import RoomState


@dataclass(frozen=True, slots=True)
class Toggle:
    label: Message
    about: str
    option: str
    on: bool
    # The option's value now, and what a tap sets it to.
    now: int
    value: int


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    title: str
    players: int
    missing: Message | None
    # How many would come in if the seats were rotated.
    waiting: int
    shortcuts: tuple[Toggle, ...]
    forecast: int
    unit: Unit


def toggles(room: RoomState, game: AnyGame, shortcuts: tuple[Shortcut, ...]) -> tuple[Toggle, ...]:
    options, found = room.options_for(game), []
    for each in shortcuts:
        on, now = each.is_on(options), getattr(options, each.option)
        value = each.off if on and each.off is not None else each.on
        found.append(
            Toggle(room.house.unit.label(each.label), each.about, each.option, on, now, value)
        )
    return tuple(found)


def rules_in_force(room: RoomState, game: AnyGame) -> tuple[Toggle, ...]:
    return tuple(rule for rule in toggles(room, game, game.house_rules) if rule.on)


def choice(room: RoomState, game: AnyGame) -> Choice:
    size = len(seating.line_up(room, game))
    return Choice(
        game.key,
        game.title,
        players=size,
        missing=seating.missing(game, size),
        waiting=len(seating.rotation(room, game)),
        shortcuts=toggles(room, game, game.shortcuts),
        forecast=game.forecast(room.options_for(game), max(size, game.seats[0])),
        unit=room.house.unit,
    )
