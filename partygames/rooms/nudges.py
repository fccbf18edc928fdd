"""Who is holding up the table, and telling them so."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Power
from partygames.games.words import Refusal
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, RoomState

APART_MS = 3000


def holding_up(room: RoomState) -> tuple[int, ...]:
    """The players that the table is waiting for."""
    match = room.running
    if match is None or match.paused:
        return ()
    seats = match.game.waiting_for(match.state)
    waited_for = (match.seats[seat] for seat in seats if not match.minds[seat])
    return tuple(number for number in waited_for if not room.players[number].removed)


@dataclass(frozen=True)
class Nudge(RoomAction):
    verb = "nudge"
    power = Power.GUEST
    about_game = True
    player: int

    def run(self, draft: Draft, by: Device) -> None:
        guest, last = draft.guest(self.player), draft.room.announcement
        if guest.number not in holding_up(draft.room):
            raise Refusal(gettext_noop("Nobody is waiting for %(name)s now."), name=guest.name)
        # A nudge must not be a way to pester, or to wipe what a host just did off the screens.
        if last and draft.now_ms - last.at_ms < APART_MS:
            raise Refusal(gettext_noop("Give them a moment."))
        text = gettext_noop("%(name)s, it's you! %(by)s is waiting.")
        draft.announce(text, by, nudged=guest.number, name=guest.name)


ACTIONS = (Nudge,)
