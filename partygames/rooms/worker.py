"""The thread on which rooms meet the database.

One thread with one kept connection costs a tap a single hop, and runs writes in the order in
which they were handed over, which is the order of their arrival stamps.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, connection

T = TypeVar("T")
_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="rooms")


def submit(work: Callable[[], T]) -> asyncio.Future[T]:
    """Queue the work now, whenever the caller gets round to awaiting it."""
    return asyncio.get_running_loop().run_in_executor(_thread, _guarded, work)


def _guarded(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        # The connection may be broken; the next piece of work opens a new one.
        connection.close()
        raise
