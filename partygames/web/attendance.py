"""Who this process can hear in a room, and so whether the room's timers may run."""

from collections import Counter

from partygames.rooms import presence
from partygames.rooms.state import RoomState

# A socket answers a beat every few seconds; a polling page asks far more often.
SOCKET_SILENCE_MS = 7000
POLL_SILENCE_MS = 3000
# The feed looks at the clock every second. A longer gap means that the machine slept.
SLEEP_MS = 3000


class Attendance:
    def __init__(self, now_ms: int) -> None:
        self.listening_since_ms = self._looked_ms = now_ms
        self.heard: dict[str, int] = {}
        self.sockets: Counter[str] = Counter()
        self._polled: dict[str, int] = {}
        self._tables: dict[str, int] = {}
        self._spell, self._attended = 0, False

    def hear(self, key: str, now_ms: int, polling: bool) -> None:
        self.heard[key] = now_ms
        if polling:
            self._polled[key] = now_ms

    def hear_table(self, key: str, now_ms: int) -> None:
        self._tables[key] = now_ms

    def tables_showing(self, now_ms: int) -> set[str]:
        return {key for key, heard in self._tables.items() if now_ms - heard < SOCKET_SILENCE_MS}

    def socket_closed(self, key: str) -> None:
        self.sockets -= Counter([key])

    def spell(self, room: RoomState, now_ms: int) -> int | None:
        """Numbers each unbroken stretch with a seated player connected. None between them."""
        if abs(now_ms - self._looked_ms) > SLEEP_MS:
            self.listening_since_ms, self._attended = now_ms, False
            self.heard.clear()
            self._polled.clear()
        self._looked_ms = now_ms
        attended = any(self._is_here(device.key, now_ms) for device in presence.audience(room))
        if attended and not self._attended:
            self._spell += 1
        self._attended = attended
        return self._spell if attended else None

    def forget_all_but(self, room: RoomState) -> None:
        for key in self.heard.keys() - room.devices.keys():
            del self.heard[key]
            self._polled.pop(key, None)
        self._tables = {key: heard for key, heard in self._tables.items() if key in room.devices}

    def _is_here(self, key: str, now_ms: int) -> bool:
        if key in self.sockets and now_ms - self.heard.get(key, 0) < SOCKET_SILENCE_MS:
            return True
        return now_ms - self._polled.get(key, 0) < POLL_SILENCE_MS
