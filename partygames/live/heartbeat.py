"""A socket's heartbeat, whose echo proves that the page is there and is reading."""

import secrets

from partygames.live.clock import Clock

# A page calls itself offline after 4.5 s of silence, and a busy one must still be heard from.
WHEN_QUIET_MS = 1500
AT_LEAST_EVERY_MS = 4500
# Daphne buffers without limit for a client that does not read.
MOST_UNECHOED_BEATS = 15
MOST_UNECHOED_BYTES = 2 * 1024 * 1024
# A page that is sent much is asked sooner, so that one which does read never runs out.
AFTER_BYTES = MOST_UNECHOED_BYTES // 8


class Heartbeat:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._unechoed: list[str] = []
        self._sent_ms = self._beat_ms = self._unechoed_bytes = self._bytes_since_beat = 0

    @property
    def is_unread(self) -> bool:
        beats, size = len(self._unechoed), self._unechoed_bytes
        return beats > MOST_UNECHOED_BEATS or size > MOST_UNECHOED_BYTES

    @property
    def is_due_by_size(self) -> bool:
        return self._bytes_since_beat > AFTER_BYTES

    def is_due(self, now_ms: int) -> bool:
        quiet = abs(now_ms - self._sent_ms) >= WHEN_QUIET_MS
        return quiet or now_ms - self._beat_ms >= AT_LEAST_EVERY_MS

    def count(self, text: str) -> None:
        self._sent_ms = self._clock.now_ms()
        self._unechoed_bytes += len(text)
        self._bytes_since_beat += len(text)

    def next_beat(self) -> str:
        self._beat_ms, self._bytes_since_beat = self._clock.now_ms(), 0
        self._unechoed.append(f"beat {self._beat_ms} {secrets.token_hex(4)}")
        return self._unechoed[-1]

    def accept_echo(self, text: str) -> bool:
        if text not in self._unechoed:
            return False
        del self._unechoed[: self._unechoed.index(text) + 1]
        self._unechoed_bytes = 0
        return True
