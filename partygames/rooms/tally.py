"""The night's tally, and the host's corrections to it."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Event
from partygames.games.words import Refusal
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, RoomState

MOST_SIPS = 9999


@dataclass(frozen=True, slots=True)
class Line:
    player: int
    name: str
    sips: int
    owed: int


def lines(room: RoomState) -> dict[int, Line]:
    """In seat order, then everyone who is sitting out. It is not a leaderboard."""
    match = room.match
    seated = match.seats if match else ()
    owed = dict(zip(seated, match.game.owed(match.state), strict=False)) if match else {}
    order = dict.fromkeys((*seated, *(player.number for player in room.circle)))
    return {
        number: Line(number, player.name, room.tally.get(number, 0), owed.get(number, 0))
        for number in order
        if not (player := room.players[number]).removed
    }


@dataclass(frozen=True)
class Corrected(Event):
    player: int
    total: int


@dataclass(frozen=True)
class Correct(RoomAction):
    verb = "correct_tally"
    player: int
    total: str = ""

    def run(self, draft: Draft, by: Device) -> None:
        guest, typed = draft.guest(self.player), self.total.strip()
        if not (typed.isdecimal() and len(typed) <= len(str(MOST_SIPS))):
            text = gettext_noop("A tally is a whole number from 0 to %(most)s.")
            raise Refusal(text, most=MOST_SIPS)
        total = int(typed)
        change = total - draft.room.tally.get(guest.number, 0)
        draft.record(Corrected(guest.number, total), [(guest.number, change)])
        text = gettext_noop("%(host)s set %(name)s's tally to %(total)s.")
        draft.announce(text, by, name=guest.name, total=total)


ACTIONS = (Correct,)
