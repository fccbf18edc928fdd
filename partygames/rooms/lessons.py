"""The how-to-play, which a game opens with until those in its seats have each closed it once."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Power
from partygames.games.registry import game_named
from partygames.games.words import TOO_LATE, Refusal
from partygames.rooms import play
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Pause, Player, RoomState


def reading(room: RoomState) -> tuple[Player, ...]:
    """Those whom the lesson waits for."""
    match = room.match
    if match is None or not match.lesson:
        return ()
    people = (number for number, mind in zip(match.seats, match.minds, strict=True) if not mind)
    here = (room.players[number] for number in people if not room.is_away(number))
    return tuple(player for player in here if match.key not in player.taught)


@dataclass(frozen=True)
class GotIt(RoomAction):
    verb = "got_it"
    power = Power.GUEST
    key: str

    def run(self, draft: Draft, by: Device) -> None:
        key, player = game_named(self.key).key, draft.room.player_on(by)
        if player and key not in player.taught:
            draft.put_player(player, taught=(*player.taught, key))


@dataclass(frozen=True)
class SkipLesson(RoomAction):
    verb = "skip_lesson"
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        if not draft.match.lesson:
            raise Refusal(TOO_LATE)
        for player in reading(draft.room):
            draft.put_player(player, taught=(*player.taught, draft.match.key))
        draft.announce(gettext_noop("%(by)s skipped the how-to-play."), by)


@dataclass(frozen=True)
class ShowLesson(RoomAction):
    verb = "show_lesson"
    about_game = True

    def run(self, draft: Draft, by: Device) -> None:
        if draft.match.over:
            raise Refusal(TOO_LATE)
        play.set_pause(draft, Pause.LESSON)
        draft.announce(gettext_noop("%(by)s paused to show how to play."), by)


ACTIONS = (GotIt, SkipLesson, ShowLesson)
