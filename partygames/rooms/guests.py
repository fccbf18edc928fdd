"""Coming into a room, and being kept or put out of it."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Level
from partygames.games.words import Refusal
from partygames.rooms import hosts, names
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Lost, Part, Player, RoomState

MOST_GUESTS = 40
LOCKED = gettext_noop("The host has locked this room. Ask them to open it.")


def join(draft: Draft, key: str, typed: str) -> None:
    room, device = draft.room, draft.device(key)
    if device.player is not None:
        return
    if is_locked_out(room, device):
        raise Refusal(LOCKED)
    name = names.tidy(typed)
    if twin := twin_of(room, name):
        text = gettext_noop("That looks just like %(name)s, who is here already. Add an initial?")
        raise Refusal(text, name=twin.name)
    number = seat_newcomer(draft, name)
    draft.put_device(device, player=number, lost=Lost.NO, away=False, asks_for=None, digits="")


def is_locked_out(room: RoomState, device: Device) -> bool:
    return room.locked and not device.rights


def twin_of(room: RoomState, name: str) -> Player | None:
    return next((player for player in room.circle if names.look_alike(player.name, name)), None)


def seat_newcomer(draft: Draft, name: str, bot: Level | None = None) -> int:
    if len(draft.room.circle) >= MOST_GUESTS:
        raise Refusal(gettext_noop("This room is full: it holds %(most)s."), most=MOST_GUESTS)
    number = len(draft.room.players) + 1
    draft.put_player(Player(number, name, place=number, part=Part.PLAYS, bot=bot))
    return number


@dataclass(frozen=True)
class Remove(RoomAction):
    verb = "remove"
    player: int

    def run(self, draft: Draft, by: Device) -> None:
        guest = draft.guest(self.player)
        if not guest.bot:
            draft.put_device(Device(hosts.device_under(draft, guest, by).key, lost=Lost.REMOVED))
        elif draft.room.is_playing(guest.number):
            raise Refusal(gettext_noop("That bot is playing. Give its seat away, or end the game."))
        draft.put_player(guest, removed=True)
        for device in draft.room.devices.values():
            if device.asks_for == guest.number:
                draft.put_device(device, asks_for=None, digits="")
        draft.announce(gettext_noop("%(by)s removed %(name)s."), by, name=guest.name)


@dataclass(frozen=True)
class Lock(RoomAction):
    verb = "lock"
    locked: bool

    def run(self, draft: Draft, by: Device) -> None:
        draft.change(locked=self.locked)
        if self.locked:
            draft.announce(gettext_noop("%(by)s locked the room."), by)
        else:
            draft.announce(gettext_noop("%(by)s unlocked the room."), by)


ACTIONS = (Remove, Lock)
