"""Coming into a room, leaving it, and who may host it."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Level, Power
from partygames.games.words import Refusal
from partygames.rooms import names
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Lost, Part, Player, Rights, RoomState

MOST_GUESTS = 40
MOST_TABLES = 40
LOCKED = gettext_noop("The host has locked this room. Ask them to open it.")


def join(draft: Draft, key: str, typed: str) -> None:
    room, device = draft.room, draft.device(key)
    if device.player is not None:
        return
    if room.locked and not device.rights:
        raise Refusal(LOCKED)
    name = names.tidy(typed)
    if twin := next((p for p in room.circle if names.look_alike(p.name, name)), None):
        text = gettext_noop("That looks just like %(name)s, who is here already. Add an initial?")
        raise Refusal(text, name=twin.name)
    number = seat_newcomer(draft, name)
    draft.put_device(device, player=number, lost=Lost.NO, away=False, asks_for=None, digits="")


def seat_newcomer(draft: Draft, name: str, bot: Level | None = None) -> int:
    if len(draft.room.circle) >= MOST_GUESTS:
        raise Refusal(gettext_noop("This room is full: it holds %(most)s."), most=MOST_GUESTS)
    number = len(draft.room.players) + 1
    draft.put_player(Player(number, name, place=number, part=Part.PLAYS, bot=bot))
    return number


def may_show_table(room: RoomState, key: str) -> bool:
    device = room.devices.get(key)
    known = device and (device.table or device.rights or device.player is not None)
    return bool(known) or not room.locked


def add_table(draft: Draft, key: str) -> None:
    """Remember a table, so that it still works once the room is locked."""
    if not may_show_table(draft.room, key):
        raise Refusal(LOCKED)
    device = draft.device(key)
    if device.table:
        return
    tables = [d for d in draft.room.devices.values() if d == Device(d.key, table=d.table)]
    if len(tables) >= MOST_TABLES:
        draft.drop_device(tables[0])
    draft.change_house(tables=draft.room.house.tables + 1)
    draft.put_device(device, table=draft.room.house.tables)


def make_owner(draft: Draft, key: str) -> None:
    """For someone who has proved that they are at the server's console."""
    draft.put_device(draft.device(key), rights=Rights.HOST, away=False)
    draft.change(hostless=False)
    draft.announce(gettext_noop("The laptop's owner took host rights."), draft.device(key))


def _hosts_device(draft: Draft, guest: Player, by: Device) -> Device:
    """A guest's device, if `by` may take things away from it."""
    device = draft.room.device_of(guest.number)
    assert device is not None
    if device.key == by.key:
        raise Refusal(gettext_noop("Ask another host to do that."))
    if device.rights and by.rights < Rights.HOST:
        raise Refusal(gettext_noop("A co-host can't remove hosts."))
    return device


@dataclass(frozen=True)
class Remove(RoomAction):
    verb = "remove"
    player: int

    def run(self, draft: Draft, by: Device) -> None:
        guest = draft.guest(self.player)
        if not guest.bot:
            draft.put_device(Device(_hosts_device(draft, guest, by).key, lost=Lost.REMOVED))
        elif draft.room.running and draft.room.seat_of(guest.number) is not None:
            raise Refusal(gettext_noop("That bot is playing. Give its seat away, or end the game."))
        draft.put_player(guest, removed=True)
        for device in draft.room.devices.values():
            if device.asks_for == guest.number:
                draft.put_device(device, asks_for=None, digits="")
        draft.announce(gettext_noop("%(host)s removed %(name)s."), by, name=guest.name)


@dataclass(frozen=True)
class MakeHost(RoomAction):
    verb = "make_host"
    player: int

    def run(self, draft: Draft, by: Device) -> None:
        guest = draft.person(self.player)
        device = draft.room.device_of(guest.number)
        assert device is not None
        # Nobody can hand out more than they have.
        draft.put_device(device, rights=max(device.rights, by.rights))
        draft.announce(gettext_noop("%(host)s made %(name)s a host."), by, name=guest.name)


@dataclass(frozen=True)
class UnmakeHost(RoomAction):
    verb = "unmake_host"
    power = Power.FULL_HOST
    player: int

    def run(self, draft: Draft, by: Device) -> None:
        guest = draft.person(self.player)
        draft.put_device(_hosts_device(draft, guest, by), rights=Rights.NONE)
        text = gettext_noop("%(host)s took back %(name)s's host controls.")
        draft.announce(text, by, name=guest.name)


@dataclass(frozen=True)
class StepUp(RoomAction):
    verb = "step_up"
    power = Power.GUEST

    def run(self, draft: Draft, by: Device) -> None:
        if not self.allowed(draft.room, by):
            raise Refusal(gettext_noop("A player can step up once no host has been here a minute."))
        draft.put_device(by, rights=Rights.COHOST)
        draft.change(hostless=False)
        draft.announce(gettext_noop("No host is here, so %(host)s is now a co-host."), by)

    @staticmethod
    def allowed(room: RoomState, device: Device) -> bool:
        player = room.player_on(device)
        if not room.hostless or device.rights or player is None:
            return False
        return player.number in room.match.seats if room.match else player.part is Part.PLAYS


@dataclass(frozen=True)
class Lock(RoomAction):
    verb = "lock"
    locked: bool

    def run(self, draft: Draft, by: Device) -> None:
        draft.change(locked=self.locked)
        if self.locked:
            draft.announce(gettext_noop("%(host)s locked the room."), by)
        else:
            draft.announce(gettext_noop("%(host)s unlocked the room."), by)


@dataclass(frozen=True)
class DeleteRoom(RoomAction):
    verb = "delete_room"
    power = Power.FULL_HOST

    def run(self, draft: Draft, by: Device) -> None:
        draft.deleted = True


ACTIONS = (Remove, MakeHost, UnmakeHost, StepUp, Lock, DeleteRoom)
