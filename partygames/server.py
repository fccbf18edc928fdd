"""Runs Daphne, and tells whoever started it where the party is."""

import asyncio
import contextlib
import errno
import io
import logging
import sys
import threading
import webbrowser

import segno
from daphne.endpoints import build_endpoint_description_strings
from django.conf import settings
from django.db import Error

from partygames.asgi import application
from partygames.listener import Listener
from partygames.rooms import lifetime, worker
from partygames.web import addresses, limits, owner

logger = logging.getLogger(__name__)
HOUR_S = 3600


def serve(port: int, open_browser: bool) -> None:
    def ready() -> None:
        bound = server.listening_addresses[0][1]
        here = addresses.from_this_machine(bound)
        _welcome(bound, here)
        server.housekeeping = asyncio.get_event_loop().create_task(_keep_house())
        if open_browser:
            # A text-mode browser would otherwise hold up the server.
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()

    server = Listener(
        application,
        build_endpoint_description_strings(host=settings.LISTEN_HOST, port=port),
        websocket_timeout=-1,
        ping_interval=30,
        ping_timeout=20,
        # Daphne applies these to what it sends too, so they must hold a whole screen.
        websocket_max_message_size=limits.FRAME_BYTES,
        websocket_max_frame_size=limits.FRAME_BYTES,
        ready_callable=ready,
    )
    server.run()
    if server.failure and server.failure.errno == errno.EADDRINUSE:
        sys.exit(f"Port {port} is busy. Close what is using it, or choose another with --port.")
    if server.failure:
        where = f"{settings.LISTEN_HOST}, port {port}"
        sys.exit(f"Can't listen on {where} ({server.failure.strerror}). Check --host and --port.")


def _welcome(port: int, here: str) -> None:
    url = addresses.for_guests(port)
    lines = [_console_qr(url), f"Party Games is running at {url}", f"On this computer, open {here}"]
    if warning := addresses.warning():
        lines.append(warning)
    lines += [f"Lost host rights? Open {here}/owner/{owner.token()}", "Press Ctrl+C to stop."]
    print("\n".join(lines), flush=True)


def _console_qr(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    # Some consoles have no block characters, and the address is printed anyway.
    with contextlib.suppress(UnicodeEncodeError):
        return drawing.getvalue().encode(sys.stdout.encoding).decode(sys.stdout.encoding)
    return ""


async def _keep_house() -> None:
    while True:
        try:
            await worker.submit(lifetime.delete_idle_rooms)
        except Error as error:
            logger.warning("Idle rooms were not deleted: %s", type(error).__name__)
        await asyncio.sleep(HOUR_S)
