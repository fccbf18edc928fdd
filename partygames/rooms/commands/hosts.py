"""Who may host a room. The rights belong to a device, not to its player."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext_noop

from partygames.games.contract import Power
from partygames.games.words import Refusal
from partygames.rooms.commands.edit import RoomAction, RoomEdit
from partygames.rooms.state import Device, Part, Player, Rights, RoomState


def make_owner(edit: RoomEdit, key: str) -> None:
    """For someone who has proved that they are at the server's console."""
    edit.put(replace(edit.device(key), rights=Rights.HOST, away=False))
    edit.put(replace(edit.room, hostless=False))
    edit.announce(gettext_noop("The laptop's owner took host rights."), edit.device(key))


def device_under(edit: RoomEdit, guest: Player, by: Device) -> Device:
    """A guest's device, if `by` may take things away from it."""
    device = edit.room.device_of(guest.number)
    assert device is not None
    if device.key == by.key:
        raise Refusal(gettext_noop("Ask another host to do that."))
    if device.rights and by.rights < Rights.HOST:
        raise Refusal(gettext_noop("A co-host can't remove hosts."))
    return device


@dataclass(frozen=True)
class MakeHost(RoomAction):
    verb = "make_host"
    player: int

    def run(self, edit: RoomEdit, by: Device) -> None:
        guest = edit.person(self.player)
        device = edit.room.device_of(guest.number)
        assert device is not None
        # Nobody can hand out more than they have.
        edit.put(replace(device, rights=max(device.rights, by.rights)))
        edit.announce(gettext_noop("%(by)s made %(name)s a host."), by, name=guest.name)


@dataclass(frozen=True)
class UnmakeHost(RoomAction):
    verb = "unmake_host"
    power = Power.FULL_HOST
    player: int

    def run(self, edit: RoomEdit, by: Device) -> None:
        guest = edit.person(self.player)
        edit.put(replace(device_under(edit, guest, by), rights=Rights.NONE))
        text = gettext_noop("%(by)s took back %(name)s's host controls.")
        edit.announce(text, by, name=guest.name)


@dataclass(frozen=True)
class StepUp(RoomAction):
    verb = "step_up"
    power = Power.GUEST

    def run(self, edit: RoomEdit, by: Device) -> None:
        if not self.allowed(edit.room, by):
            raise Refusal(gettext_noop("A player can step up once no host has been here a while."))
        edit.put(replace(by, rights=Rights.COHOST))
        edit.put(replace(edit.room, hostless=False))
        edit.announce(gettext_noop("No host is here, so %(by)s is now a co-host."), by)

    @staticmethod
    def allowed(room: RoomState, device: Device) -> bool:
        if not room.hostless or device.rights or device.player is None:
            return False
        next_up = (player.number for player in room.circle if player.part is Part.PLAYS)
        seated = room.match.seats if room.match else tuple(next_up)
        # Someone who is watching may, once nobody with a seat is left to do it.
        people = (number for number in seated if not room.players[number].bot)
        return device.player in seated or all(map(room.is_away, people))


ACTIONS = (MakeHost, UnmakeHost, StepUp)
