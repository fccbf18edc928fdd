"""The how-to-play, which a game opens with until those in its seats have each closed it once."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext_noop

from partygames.games.contract import Power
from partygames.games.registry import game_named
from partygames.games.words import TOO_LATE, Refusal
from partygames.rooms.commands import play
from partygames.rooms.commands.edit import RoomAction, RoomEdit
from partygames.rooms.state import Device, Pause, Player, RoomState


def reading(room: RoomState) -> tuple[Player, ...]:
    """Those whom the lesson waits for."""
    match = room.match
    if match is None or not match.lesson:
        return ()
    people = (number for number, bot in zip(match.seats, match.bots, strict=True) if not bot)
    here = (room.players[number] for number in people if not room.is_away(number))
    return tuple(player for player in here if match.key not in player.taught)


@dataclass(frozen=True)
class GotIt(RoomAction):
    verb = "got_it"
    power = Power.GUEST
    key: str

    def run(self, edit: RoomEdit, by: Device) -> None:
        key, player = game_named(self.key).key, edit.room.player_on(by)
        if player and key not in player.taught:
            edit.put(replace(player, taught=(*player.taught, key)))


@dataclass(frozen=True)
class SkipLesson(RoomAction):
    verb = "skip_lesson"
    about_match = True

    def run(self, edit: RoomEdit, by: Device) -> None:
        if not edit.match.lesson:
            raise Refusal(TOO_LATE)
        for player in reading(edit.room):
            edit.put(replace(player, taught=(*player.taught, edit.match.key)))
        edit.announce(gettext_noop("%(by)s skipped the how-to-play."), by)


@dataclass(frozen=True)
class ShowLesson(RoomAction):
    verb = "show_lesson"
    about_match = True

    def run(self, edit: RoomEdit, by: Device) -> None:
        if edit.match.over:
            raise Refusal(TOO_LATE)
        play.set_pause(edit, Pause.LESSON)
        edit.announce(gettext_noop("%(by)s paused to show how to play."), by)


ACTIONS = (GotIt, SkipLesson, ShowLesson)
