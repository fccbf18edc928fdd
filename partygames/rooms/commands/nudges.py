"""Who is holding up the table, and telling them so."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Power
from partygames.games.words import Refusal
from partygames.rooms.commands.edit import RoomAction, RoomEdit
from partygames.rooms.state import Device, RoomState

APART_MS = 3000


def holding_up(room: RoomState) -> tuple[int, ...]:
    """The players that the table is waiting for."""
    match = room.running
    if match is None or match.paused:
        return ()
    seats = match.game.rules.waiting_for(match.state)
    waited_for = (match.seats[seat] for seat in seats if not match.bots[seat])
    return tuple(number for number in waited_for if not room.players[number].removed)


@dataclass(frozen=True)
class Nudge(RoomAction):
    verb = "nudge"
    power = Power.GUEST
    about_match = True
    player: int

    def run(self, edit: RoomEdit, by: Device) -> None:
        guest, last = edit.guest(self.player), edit.room.announcement
        if guest.number not in holding_up(edit.room):
            raise Refusal(gettext_noop("Nobody is waiting for %(name)s now."), name=guest.name)
        # A nudge must not be a way to pester, or to wipe what a host just did off the screens.
        if last and edit.now_ms - last.at_ms < APART_MS:
            raise Refusal(gettext_noop("Give them a moment."))
        text = gettext_noop("%(name)s, it's you! %(by)s is waiting.")
        edit.announce(text, by, nudged=guest.number, name=guest.name)


ACTIONS = (Nudge,)
