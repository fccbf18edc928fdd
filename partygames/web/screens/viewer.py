from enum import StrEnum
from typing import NamedTuple

from partygames.web import addresses
from partygames.web.identity import Caller


class Screen(StrEnum):
    PHONE = "phone"
    TABLE = "table"
    HOST = "host"


class Viewer(NamedTuple):
    screen: Screen
    key: str
    # What this screen's QR code starts with.
    base_url: str

    @classmethod
    def of(cls, screen: Screen, caller: Caller) -> "Viewer":
        return cls(screen, caller.key, addresses.for_guests(caller.port, caller.host))
