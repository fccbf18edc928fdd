"""Keeps Python's cycle collector away from long-lived objects.

Walking every socket and room stops a busy worker for a tenth of a second. So whatever survives
one collection is frozen, and is looked at again only when memory has grown.
"""

import asyncio
import gc
import sys

EVERY_S = 1
GROWTH = 1.25


class Collector:
    def __init__(self) -> None:
        self._blocks = 0

    def collect(self) -> None:
        gc.collect()
        if sys.getallocatedblocks() > self._blocks * GROWTH:
            # A socket that closes leaves cycles behind, and by then they have been frozen.
            gc.unfreeze()
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        gc.freeze()

    async def run(self) -> None:
        # A tap makes and drops thousands of small values, and hardly any cycles.
        gc.set_threshold(20_000, 5, 5)
        while True:
            self.collect()
            await asyncio.sleep(EVERY_S)
