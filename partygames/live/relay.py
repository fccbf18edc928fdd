"""Tells other workers that a room has changed. Only its version is sent, never a card."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)
PING_S = 1
PATIENCE_S = 2.5
# Newer than any version, so whoever hears it looks in the database.
UNKNOWN = 2**62


class Relay:
    """The layer may fail or lose anything. Rooms are in the database, so that only slows news."""

    def __init__(self, rooms: Collection[str], on_news: Callable[[str, int], None]) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self._layer, self._rooms, self._on_news = layer, rooms, on_news
        self._channel = ""
        self._joined: set[str] = set()
        self._unsent: dict[str, int] = {}
        self._work, self._echo = asyncio.Event(), asyncio.Event()
        self._pinged = self._lapsed = 0.0
        self._healthy = True

    @property
    def may_have_missed_news(self) -> bool:
        return time.monotonic() - self._lapsed < 2 * PING_S + PATIENCE_S

    def announce(self, code: str, version: int) -> None:
        self._unsent[code] = max(version, self._unsent.get(code, 0))
        self._work.set()

    def rooms_changed(self) -> None:
        self._work.set()

    async def is_healthy(self) -> bool:
        """Whether a message sent now comes back."""
        self._pinged = 0
        self._echo.clear()
        self._work.set()
        try:
            await asyncio.wait_for(self._echo.wait(), PATIENCE_S)
        except TimeoutError:
            return False
        return True

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while not self._channel:
                await self._try(self._open)
            tasks.create_task(self._listen())
            while True:
                await self._try(self._catch_up)
                alarm = asyncio.get_running_loop().call_later(PING_S, self._work.set)
                await self._work.wait()
                alarm.cancel()

    async def _try(self, step: Callable[[], Awaitable[None]]) -> None:
        try:
            async with asyncio.timeout(PATIENCE_S):
                await step()
        except Exception as error:
            if self._healthy:
                logger.warning("The channel layer is down: %s", type(error).__name__)
            self._healthy, self._lapsed = False, time.monotonic()
            await asyncio.sleep(PING_S / 2)

    async def _open(self) -> None:
        self._channel = await self._layer.new_channel()

    async def _catch_up(self) -> None:
        self._work.clear()
        while self._unsent:
            code, version = self._unsent.popitem()
            news = {"type": "room.changed", "code": code, "version": version}
            await self._layer.group_send(f"room.{code}", news)
        for code in self._joined.symmetric_difference(self._rooms):
            if code in self._joined:
                await self._layer.group_discard(f"room.{code}", self._channel)
            else:
                await self._layer.group_add(f"room.{code}", self._channel)
                # It may have changed between being loaded and being listened to.
                self._on_news(code, UNKNOWN)
            self._joined ^= {code}
        if time.monotonic() - self._pinged >= PING_S:
            self._pinged = time.monotonic()
            self._echo.clear()
            await self._layer.send(self._channel, {"type": "ping"})
            await self._echo.wait()

    async def _listen(self) -> None:
        while True:
            news = await self._layer.receive(self._channel)
            if news["type"] == "room.changed":
                self._on_news(news["code"], news["version"])
                continue
            if not self._healthy:
                logger.warning("The channel layer is back.")
            self._healthy = True
            self._echo.set()
