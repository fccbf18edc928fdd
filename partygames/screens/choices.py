"""The games that could be next, and the options that are a button each."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import AnyGame, Tempo
from partygames.games.options import Shortcut
from partygames.games.words import Message, Unit
from partygames.rooms.commands import room_settings, seating
from partygames.rooms.state import RoomState


@dataclass(frozen=True, slots=True)
class Toggle:
    label: Message
    about: str
    option: str
    on: bool
    # The number in `about`, as it works out at the room's pace.
    figure: int
    # What a tap sets the option to.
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
        about, figure = each.about, now if on else each.on
        if each.hurries:
            figure = room.settings.pace.stretch(figure * each.hurries, Tempo.HURRIES) or 0
            about = about if figure else gettext_noop("It does nothing while the timers are off.")
        label = room.settings.unit.label(each.label)
        found.append(Toggle(label, about, each.option, on, int(figure), value))
    return tuple(found)


def rules_in_force(room: RoomState, game: AnyGame) -> tuple[Toggle, ...]:
    return toggles(room, game, room_settings.in_force(room, game))


def choice(room: RoomState, game: AnyGame) -> Choice:
    size = len(seating.line_up(room, game))
    return Choice(
        game.key,
        game.title,
        players=size,
        missing=seating.missing(game, size),
        waiting=len(seating.rotation(room, game)),
        shortcuts=toggles(room, game, game.setup.shortcuts),
        forecast=game.setup.forecast(room.options_for(game), max(size, game.seats[0])),
        unit=room.settings.unit,
    )
