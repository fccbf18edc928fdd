"""Bots and the night's summary, on a real server."""

import time

import pytest

from rig.requests import request
from rig.server import until
from tests.support import deals
from tests.support.party import HOST, Party


@pytest.mark.slow
def test_bots_survive_a_kill_and_wait_for_a_person(own_server, sockets):
    server, party = own_server(), Party(1, stored=True).add_bots(2)
    party.options("cheat", wait=0)
    deals.start_cheat(party)
    assert sockets(server, party, "A").tap("pass", turn=1) == ""
    server.kill()
    host = sockets(server.start(), party, HOST, "host")
    sockets(server, party, "tv", "table")
    assert host.tap("lock", locked=True) == ""
    due = max(each.due_ms for each in party.reload().room.match.deadlines)
    until(lambda: time.time() * 1000 > due)
    assert host.tap("lock", locked=False) == ""
    assert party.reload().state.turn == 2
    sockets(server, party, "A")
    until(lambda: party.reload().state.turn > 2)


def test_only_a_host_can_save_the_summary_and_names_in_it_stay_text(server):
    party = deals.cheat(["<b>Al", "Bo", "Cy"], stored=True, **{"<b>Al": "AS"})
    deals.lay(party, "<b>Al", "AS")
    party.wait(8)
    party.tap(HOST, "correct_tally", player=2, total="4")
    assert request(server, f"/{party.code}/summary", party.cookie("Bo")).status == 403
    saved = request(server, f"/{party.code}/summary", party.cookie(HOST))
    assert saved.headers["Content-Disposition"].startswith("attachment")
    for words in ("Cheat: won by <b>Al", "<b>Al: won 1 of 1", "Bo: 4 sips"):
        assert words in saved.text
