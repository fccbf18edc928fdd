"""The limit on waiting for the database. tests/hosting has it against real outages."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection, transaction

from partygames.rooms import models
from partygames.rooms.storage import threads


def test_time_in_the_callers_queue_counts_and_refused_work_leaves_nothing(transactional_db):
    refused, ran = threading.Event(), []

    @transaction.atomic
    def held_up():
        ran.append("held up")
        refused.wait(10)
        models.Room.objects.create(code="KRTZ")

    async def scenario():
        answers = [
            threads.submit(held_up, waited_s=threads.LIMIT_S - 1.5),
            threads.submit(lambda: ran.append("behind it"), waited_s=threads.LIMIT_S - 1),
        ]
        async with asyncio.timeout(threads.LIMIT_S - 1):
            for answer in reversed(answers):
                with pytest.raises(OperationalError):
                    await answer
        refused.set()
        await threads.submit(lambda: connection.close())

    # Playwright may have an event loop on this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, scenario()).result()
    assert (ran, models.Room.objects.count()) == (["held up"], 0)
