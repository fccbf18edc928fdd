"""Who is here. Times are stored, so that every worker serving a room reaches the same answer."""

from collections.abc import Iterator, Mapping
from contextlib import closing

from django.conf import settings

from partygames.rooms import models, rescue
from partygames.rooms.draft import Draft
from partygames.rooms.sql import Statements
from partygames.rooms.state import Device, RoomState

ANNOUNCEMENT_MS = 6000
LATELY_MS = 12_000


def returned(draft: Draft, key: str) -> None:
    device = draft.room.devices.get(key)
    if device is None or not device.away:
        return
    draft.put_device(device, away=False)
    if device.rights:
        draft.change(hostless=False)
    for other in draft.room.devices.values():
        if other.asks_for is not None and other.asks_for == device.player:
            rescue.cancel(draft, other)


def pulse(
    draft: Draft, heard: Mapping[str, int], listening_since_ms: int, shared: bool = False
) -> None:
    """Act on who has gone quiet. If other workers serve the room, store who was heard for them.

    Silence from before `listening_since_ms` was the server's own, and counts against nobody.
    """
    silence, code = {}, draft.room.code
    with closing(Statements()) as sql:
        for key, stored in sql.select(models.Device, "key", "heard_ms", room_id=code):
            latest = max(stored, heard.get(key, 0))
            if shared and latest > stored:
                sql.update(models.Device, {"heard_ms": latest}, room_id=code, key=key)
            silence[key] = (draft.now_ms - max(latest, listening_since_ms)) / 1000
    for device in draft.room.devices.values():
        if device.away or silence[device.key] < settings.AWAY_AFTER_S:
            continue
        if device.asks_for is not None:
            rescue.cancel(draft, device)
        elif device.player is not None or device.rights:
            draft.put_device(device, away=True)

    hosts = (device for device in draft.room.devices.values() if device.rights)
    if not draft.room.hostless and all(silence[d.key] >= settings.HOSTLESS_AFTER_S for d in hosts):
        draft.change(hostless=True)
    announcement = draft.room.announcement
    if announcement and draft.now_ms - announcement.at_ms >= ANNOUNCEMENT_MS:
        draft.change(announcement=None)


def audience(room: RoomState) -> Iterator[Device]:
    """Timers and bots run only while one of these is connected."""
    if room.match is None:
        return iter(())
    seats = zip(room.match.seats, room.match.minds, strict=True)
    if all(mind or room.players[number].removed for number, mind in seats):
        return (d for d in room.devices.values() if d.rights or d.player is not None)
    return (device for device in room.devices.values() if device.player in room.match.seats)


def heard_lately(draft: Draft) -> bool:
    """By any worker. Each stores what it has heard only every few seconds."""
    keys = [device.key for device in audience(draft.room)]
    devices = models.Device.objects.filter(room_id=draft.room.code, key__in=keys)
    return devices.filter(heard_ms__gt=draft.now_ms - LATELY_MS).exists()
