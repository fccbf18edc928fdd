import gc
import weakref

import pytest

from partygames.hosting.collector import Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def walks():
    started = []

    def note(phase, _info):
        started.extend([phase] * (phase == "start"))

    gc.disable()
    gc.callbacks.append(note)
    yield started
    gc.callbacks.remove(note)
    gc.unfreeze()
    gc.enable()


def test_nothing_is_walked_again_until_many_sockets_have_closed(walks):
    collector, socket = Collector(), Cycle()
    left_behind = weakref.ref(socket)
    collector.collect_if_due()
    del socket
    for _ in range(200):
        collector.collect_if_due()
        assert (len(walks), left_behind() is not None) == (1, True)
        collector.socket_opened()
        collector.socket_closed()
    collector.collect_if_due()
    assert (len(walks), left_behind()) == (2, None)
