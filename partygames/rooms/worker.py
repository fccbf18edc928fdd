"""The threads on which rooms meet the database.

A room always gets the same thread, with its kept connection. That costs a tap a single hop, and
runs the room's writes in the order of their arrival stamps.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, InterfaceError, OperationalError, connection

T = TypeVar("T")
# SQLite takes one writer at a time, so more threads would only queue for it.
_threads = [
    ThreadPoolExecutor(max_workers=1, thread_name_prefix="rooms")
    for _ in range(1 if connection.vendor == "sqlite" else 4)
]


def submit(work: Callable[[], T], room: str = "") -> asyncio.Future[T]:
    """Queue the work now, whenever the caller gets round to awaiting it."""
    thread = _threads[hash(room) % len(_threads)]
    return asyncio.get_running_loop().run_in_executor(thread, _guarded, work)


def _guarded(work: Callable[[], T]) -> T:
    kept = connection.connection is not None and connection.vendor != "sqlite"
    try:
        return work()
    except Error as error:
        # The connection may be broken; the next piece of work opens a new one.
        connection.close()
        if not (kept and isinstance(error, OperationalError | InterfaceError)):
            raise
    # The database may have restarted since. A tap that did commit has a receipt, and counts once.
    return _guarded(work)
