"""The screens that show the table, and which of them may show the Wi-Fi's code."""

import string
from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext_noop

from partygames.games.contract import Power
from partygames.games.words import Refusal
from partygames.rooms import guests, names
from partygames.rooms.draft import Draft, RoomAction
from partygames.rooms.state import Device, Rights, RoomState, Wifi

MOST_TABLES = 40
# What the Wi-Fi standard allows.
MOST_NAME_BYTES, LEAST_PASSWORD_BYTES, MOST_PASSWORD_BYTES, KEY_DIGITS = 32, 8, 63, 64


def may_show(room: RoomState, key: str) -> bool:
    device = room.devices.get(key)
    known = device and (device.table or device.rights or device.player is not None)
    return bool(known) or not room.locked


def add(draft: Draft, key: str, showing: Collection[str] = ()) -> None:
    """Remember a table, so that it still works once the room is locked.

    The oldest makes way if there are too many, unless it is `showing` the room or was approved.
    """
    if not may_show(draft.room, key):
        raise Refusal(guests.LOCKED)
    device = draft.device(key)
    if device.table:
        return
    tables = [d for d in draft.room.devices.values() if d == Device(d.key, table=d.table)]
    if len(tables) >= MOST_TABLES:
        approved = draft.room.house.approved
        spare = next((d for d in tables if d.key not in showing and d.table not in approved), None)
        if spare is None:
            return
        draft.drop_device(spare)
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
        # A keyboard adds a space after a word that it completes.
        name, password = self.name.strip(), self.password.strip()
        if not name or not _fits(name, MOST_NAME_BYTES):
            raise Refusal(gettext_noop("Type the Wi-Fi's name as phones list it."))
        if password and not _is_password(password):
            raise Refusal(
                gettext_noop(
                    "A Wi-Fi password has %(least)s to %(most)s characters. "
                    "For an open network, leave it empty."
                ),
                least=LEAST_PASSWORD_BYTES,
                most=MOST_PASSWORD_BYTES,
            )
        draft.change_house(wifi=Wifi(name, password))


def _is_password(text: str) -> bool:
    if len(text) == KEY_DIGITS:
        return set(text) <= set(string.hexdigits)
    return _fits(text, MOST_PASSWORD_BYTES) and len(text.encode()) >= LEAST_PASSWORD_BYTES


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
