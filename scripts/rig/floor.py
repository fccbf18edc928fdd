"""The floor: bare Daphne, answering each message with fixed text to every socket of its room."""

import sys
from collections import defaultdict
from typing import Any

from daphne.server import Server

MARK = '<i id="floor"></i>'
rooms: defaultdict[str, list[Any]] = defaultdict(list)
text = MARK


async def application(scope: Any, receive: Any, send: Any) -> None:
    room = rooms[scope["path"].split("/")[1]]
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": '<i id="meta" data-game="1"></i>'})
    room.append(send)
    try:
        while (await receive())["type"] == "websocket.receive":
            for screen in room:
                await screen({"type": "websocket.send", "text": text})
    finally:
        room.remove(send)


if __name__ == "__main__":
    text = MARK.ljust(int(sys.argv[2]))
    endpoint = f"tcp:port={sys.argv[1]}:interface=127.0.0.1:backlog=1024"
    Server(application, [endpoint], ping_interval=30, ping_timeout=20).run()
