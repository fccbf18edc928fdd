"""Bad Wi-Fi, on loopback: a TCP proxy that can go silent, stall, drop, repeat and refuse."""

import asyncio
import contextlib
import threading
from dataclasses import dataclass

CLEAN_CLOSE = b"\x88\x02\x03\xe8"


@dataclass(eq=False)
class Link:
    client: asyncio.StreamWriter
    server: asyncio.StreamWriter | None = None
    is_socket: bool = False
    # Swallows everything for ever and never closes, as when an access point forgets a phone.
    dead: bool = False


class Proxy:
    def __init__(self, server):
        self._target, self._links = server.port, set()
        self.allows_sockets, self.repeats = True, False
        self.lag = lambda: 0
        self._silent = False
        self._loop = asyncio.new_event_loop()
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://party.test:{self.port}"

    def go_silent(self):
        self._silent = True
        self._each(lambda link: setattr(link, "dead", True))

    def stall(self):
        """Hold everything, and deliver it on `restore`."""
        self._loop.call_soon_threadsafe(self._flowing.clear)
        self._run(asyncio.sleep(0))

    def restore(self):
        self._silent = False
        self._loop.call_soon_threadsafe(self._flowing.set)

    def drop(self, which=lambda: True):
        self._each(lambda link: which() and link.client.transport.abort())

    def close_sockets_cleanly(self):
        self._each(lambda link: link.is_socket and link.client.write(CLEAN_CLOSE))

    def stop(self):
        async def wind_up():
            self._listener.close()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        self._run(wind_up())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(10)

    def _each(self, act):
        async def all_links():
            for link in list(self._links):
                act(link)

        self._run(all_links())

    async def _serve(self, reader, writer):
        link = Link(writer, dead=self._silent)
        self._links.add(link)
        try:
            with contextlib.suppress(OSError, asyncio.CancelledError):
                await self._relay(link, reader)
        finally:
            self._links.discard(link)
            for end in filter(None, (link.client, link.server)):
                end.close()

    async def _relay(self, link, from_client):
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

    async def _pump(self, link, source, sink):
        with contextlib.suppress(OSError):
            while data := await source.read(65536):
                await self._flowing.wait()
                await asyncio.sleep(self.lag())
                if not link.dead and not sink.is_closing():
                    twice = self.repeats and link.is_socket and sink is link.server
                    sink.write(data * 2 if twice else data)
        await self._flowing.wait()
        if not link.dead:
            sink.close()
