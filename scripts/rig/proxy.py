"""Bad Wi-Fi, on loopback: a TCP proxy that can go silent, stall, drop, repeat and refuse."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from rig.server import Site

T = TypeVar("T")
CLEAN_CLOSE = b"\x88\x02\x03\xe8"


@dataclass(eq=False)
class Link:
    client: asyncio.StreamWriter
    server: asyncio.StreamWriter | None = None
    is_socket: bool = False
    # Swallows everything for ever and never closes, as when an access point forgets a phone.
    dead: bool = False


class Proxy:
    def __init__(self, server: Site) -> None:
        self._target = server.port
        self._links: set[Link] = set()
        self.allows_sockets, self.repeats = True, False
        self.lag: Callable[[], float] = lambda: 0
        # Called with what is about to be passed on to the server. If true, a stall begins there.
        self.stalls_at: Callable[[bytes], bool] = lambda _data: False
        self._silent = False
        self._loop = asyncio.new_event_loop()
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.port: int = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://party.test:{self.port}"

    def go_silent(self) -> None:
        self._silent = True
        self._each(lambda link: setattr(link, "dead", True))

    def stall(self) -> None:
        """Hold everything, and deliver it on `restore`."""
        self._loop.call_soon_threadsafe(self._flowing.clear)
        self._run(asyncio.sleep(0))

    def restore(self) -> None:
        self._silent = False
        self._loop.call_soon_threadsafe(self._flowing.set)

    def drop(self, which: Callable[[], bool] = lambda: True) -> None:
        self._each(lambda link: link.client.transport.abort() if which() else None)

    def close_sockets_cleanly(self) -> None:
        self._each(lambda link: link.client.write(CLEAN_CLOSE) if link.is_socket else None)

    def stop(self) -> None:
        async def wind_up() -> None:
            self._listener.close()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        self._run(wind_up())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(10)

    def _each(self, act: Callable[[Link], None]) -> None:
        async def all_links() -> None:
            for link in list(self._links):
                act(link)

        self._run(all_links())

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link = Link(writer, dead=self._silent)
        self._links.add(link)
        try:
            with contextlib.suppress(OSError, asyncio.CancelledError):
                await self._relay(link, reader)
        finally:
            self._links.discard(link)
            for end in filter(None, (link.client, link.server)):
                end.close()

    async def _relay(self, link: Link, from_client: asyncio.StreamReader) -> None:
        first = await from_client.read(65536)
        link.is_socket = b"upgrade: websocket" in first.lower()
        if link.dead or (link.is_socket and not self.allows_sockets):
            await from_client.read()
            return
        await self._flowing.wait()
        from_server, link.server = await asyncio.open_connection("127.0.0.1", self._target)
        link.server.write(first)
        await asyncio.gather(
            self._pump(link, from_client, link.server), self._pump(link, from_server, link.client)
        )

    async def _pump(
        self, link: Link, source: asyncio.StreamReader, sink: asyncio.StreamWriter
    ) -> None:
        with contextlib.suppress(OSError):
            while data := await source.read(65536):
                if sink is link.server and self.stalls_at(data):
                    self._flowing.clear()
                await self._flowing.wait()
                await asyncio.sleep(self.lag())
                if not link.dead and not sink.is_closing():
                    twice = self.repeats and link.is_socket and sink is link.server
                    sink.write(data * 2 if twice else data)
        await self._flowing.wait()
        if not link.dead:
            sink.close()
