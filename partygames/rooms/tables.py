"""The screens that show the table, and which of them may show the Wi-Fi's code."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Power
from partygames.games.words import Refusal
from partygames.rooms import guests, names
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Rights, RoomState, Wifi

MOST_TABLES = 40
# What the Wi-Fi standard allows.
MOST_NAME_BYTES, MOST_PASSWORD_BYTES = 32, 64


def may_show(room: RoomState, key: str) -> bool:
    device = room.devices.get(key)
    known = device and (device.table or device.rights or device.player is not None)
    return bool(known) or not room.locked


def add(draft: Draft, key: str) -> None:
    """Remember a table, so that it still works once the room is locked."""
    if not may_show(draft.room, key):
        raise Refusal(guests.LOCKED)
    device = draft.device(key)
    if device.table:
        return
    tables = [d for d in draft.room.devices.values() if d == Device(d.key, table=d.table)]
    if len(tables) >= MOST_TABLES:
        draft.drop_device(tables[0])
    draft.change_house(tables=draft.room.house.tables + 1)
    draft.put_device(device, table=draft.room.house.tables)


def wifi_for(room: RoomState, device: Device) -> Wifi | None:
    """The room's code is never enough to learn the password."""
    trusted = device.rights is Rights.HOST or device.table in room.house.approved
    return room.house.wifi if trusted else None


@dataclass(frozen=True)
class SetWifi(RoomAction):
    verb = "set_wifi"
    power = Power.FULL_HOST
    name: str = ""
    password: str = ""

    def run(self, draft: Draft, by: Device) -> None:
        if not self.name.strip() or not _fits(self.name, MOST_NAME_BYTES):
            raise Refusal(gettext_noop("Type the Wi-Fi's name as phones list it."))
        if not _fits(self.password, MOST_PASSWORD_BYTES):
            raise Refusal(gettext_noop("That can't be a Wi-Fi password. Check it and try again."))
        draft.change_house(wifi=Wifi(self.name, self.password))


def _fits(text: str, most_bytes: int) -> bool:
    return not names.has_controls(text) and len(text.encode()) <= most_bytes


@dataclass(frozen=True)
class ForgetWifi(RoomAction):
    verb = "forget_wifi"
    power = Power.FULL_HOST

    def run(self, draft: Draft, by: Device) -> None:
        draft.change_house(wifi=None, approved=())


@dataclass(frozen=True)
class ApproveTable(RoomAction):
    verb = "approve_table"
    power = Power.FULL_HOST
    table: int
    approved: bool

    def run(self, draft: Draft, by: Device) -> None:
        tables = {device.table for device in draft.room.devices.values() if device.table}
        if self.table not in tables:
            raise Refusal(gettext_noop("No table has that number."))
        others = tables.intersection(draft.room.house.approved) - {self.table}
        draft.change_house(
            approved=tuple(sorted(others | {self.table} if self.approved else others))
        )


ACTIONS = (SetWifi, ForgetWifi, ApproveTable)
