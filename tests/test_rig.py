"""The rig leaves nothing behind for a later test to meet."""

import subprocess
import sys

import pytest

from partygames.rooms import models
from rig.requests import request
from rig.server import wait_for_start
from tests.support import party
from tests.support.room_codes import SERVER_INITIALS, TEST_INITIALS, NewCodes


def test_a_process_that_never_gets_ready_is_ended():
    with subprocess.Popen([sys.executable, "-c", "import time; time.sleep(20)"]) as process:
        with pytest.raises(AssertionError, match="still false"):
            wait_for_start(process, lambda: False, 0.1)
        assert process.poll() is not None


@pytest.mark.django_db
def test_a_code_that_comes_up_again_is_not_used_and_leaves_no_room(monkeypatch):
    source = NewCodes(TEST_INITIALS)
    monkeypatch.setattr(party, "_NEW_CODES", source)
    source.seed(1)
    first = party.Party(stored=True).code
    models.Room.objects.all().delete()
    source.seed(1)
    second = party.Party(stored=True).code
    assert second != first
    assert list(models.Room.objects.values_list("code", flat=True)) == [second]


def test_the_shared_server_never_draws_a_code_that_a_test_could(server):
    made = [request(server, "/new", f"host{n}", form={}).headers["Location"] for n in range(8)]
    assert {path[1] for path in made} <= set(SERVER_INITIALS) - set(TEST_INITIALS)
