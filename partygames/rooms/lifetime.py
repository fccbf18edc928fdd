"""Making rooms and deleting them."""

from dataclasses import dataclass
from datetime import timedelta
from random import Random

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from partygames.games.contract import Power
from partygames.rooms import codes, erasing, models
from partygames.rooms.draft import Change, Draft, RoomAction
from partygames.rooms.keeper import SHUFFLER, Keeper, no_change, now_ms
from partygames.rooms.state import Device, Rights

KEPT_FOR = timedelta(days=7)


def create_room(host_key: str, rng: Random = SHUFFLER, set_up: Change = no_change) -> str:
    def open_up(draft: Draft) -> None:
        draft.put_device(Device(host_key, rights=Rights.HOST))
        set_up(draft)

    while True:
        code = codes.draw(models.Room.objects.count(), rng)
        try:
            with transaction.atomic():
                models.Room.objects.create(code=code)
                Keeper(code).write(open_up, now_ms())
        except IntegrityError:
            continue  # The code is in use.
        return code


def delete_idle_rooms() -> None:
    models.Room.objects.filter(active_at__lt=timezone.now() - KEPT_FOR).delete()
    transaction.on_commit(erasing.purge)


def any_exist() -> bool:
    return models.Room.objects.exists()


def recent() -> list[str]:
    """The codes of the rooms used most lately."""
    return list(models.Room.objects.order_by("-active_at").values_list("code", flat=True)[:10])


def of_device(key: str) -> list[tuple[str, bool]]:
    """The latest rooms that a browser hosts or has a seat in, and whether it has a seat."""
    devices = models.Device.objects.filter(Q(rights__gt=0) | Q(player__isnull=False), key=key)
    latest = devices.order_by("-room__active_at").values_list("room_id", "player_id")[:3]
    return [(code, player is not None) for code, player in latest]


@dataclass(frozen=True)
class DeleteRoom(RoomAction):
    verb = "delete_room"
    power = Power.FULL_HOST

    def run(self, draft: Draft, by: Device) -> None:
        draft.deleted = True


ACTIONS = (DeleteRoom,)
