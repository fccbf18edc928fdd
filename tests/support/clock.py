"""A clock that moves only when a test moves it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass


def run(coroutine):
    """On a thread of its own, since the browser tests leave a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@dataclass
class Alarm:
    due_ms: int
    callback: object

    def cancel(self):
        self.callback = None


class FakeClock:
    def __init__(self, now=1_000_000):
        self.now, self._alarms = now, []

    def now_ms(self):
        return self.now

    def call_later(self, ms, callback):
        self._alarms.append(Alarm(self.now + ms, callback))
        return self._alarms[-1]

    def advance(self, ms):
        self.now += ms
        due = [alarm for alarm in self._alarms if alarm.due_ms <= self.now]
        self._alarms = [alarm for alarm in self._alarms if alarm.due_ms > self.now]
        for alarm in due:
            if alarm.callback:
                alarm.callback()
