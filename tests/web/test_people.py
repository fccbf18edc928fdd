"""Coming and going, on a real server whose patience is shortened."""

import json
import re

import pytest

from partygames.rooms.state import Rights
from rig.requests import request
from rig.server import until
from tests.support import deals
from tests.support.party import HOST, Party


@pytest.mark.slow
def test_everyone_sees_who_is_away_and_a_player_takes_over_from_a_lost_host(own_server, sockets):
    server, party = own_server(away_after=5, hostless_after=6), deals.cheat(3, stored=True)
    party.join("watcher")
    a, b, watcher = (sockets(server, party, name) for name in ("A", "B", "watcher"))
    c, tv = sockets(server, party, "C"), sockets(server, party, "tv", "table")
    c.echoes = False
    assert "once no host" in b.tap("step_up")
    assert a.tap("pass", turn=1) == ""
    tv.sees("away")
    assert [party.reload().device(name).away for name in "ABC"] == [False, False, True]
    b.sees("Become a co-host")
    assert "once no host" in watcher.tap("step_up")
    assert b.tap("step_up") == ""
    assert b.tap("skip", turn=2) == ""
    assert c.tap("pass", turn=3) == ""
    assert not party.reload().device("C").away
    assert party.device("B").rights is Rights.COHOST


def test_a_removed_guests_open_sockets_get_nothing_more(server, sockets):
    party = deals.cheat(stored=True)
    tabs = [sockets(server, party, "B"), sockets(server, party, "B", "table")]
    host = sockets(server, party, HOST, "host")
    assert host.tap("remove", player=2) == ""
    for tab in (*tabs, sockets(server, party, "B")):
        until(lambda tab=tab: tab.closed)
        assert "The host removed you" in tab.frames[-1]
    assert request(server, f"/{party.code}/phone/poll", party.cookie("B")).status == 403


def test_host_rights_taken_back_end_the_host_page(server, sockets):
    party = Party(2, stored=True)
    party.tap(HOST, "make_host", player=1)
    page = sockets(server, party, "A", "host")
    sockets(server, party, HOST, "host").tap("unmake_host", player=1)
    assert until(lambda: page.closed)


def test_a_stranger_gets_no_phone_screen(server, sockets):
    stranger = sockets(server, deals.cheat(stored=True), "stranger")
    until(lambda: stranger.closed)
    assert "don't have a seat" in stranger.text
    assert "data-card" not in "".join(stranger.frames)


def test_a_locked_room_refuses_new_tables_and_keeps_its_own(server, sockets):
    party = Party(["Sam"], stored=True)
    assert request(server, f"/{party.code}/table/poll", party.cookie("tv")).status == 200
    until(lambda: party.reload().device("tv"))
    party.mark("Sam", away=True)
    assert sockets(server, party, HOST, "host").tap("lock", locked=True) == ""
    for path in ("table", "table/poll"):
        assert request(server, f"/{party.code}/{path}", party.cookie("tv")).status == 200
        assert request(server, f"/{party.code}/{path}", "new tv").status == 403
    assert "locked" in sockets(server, party, "new tv", "table").text
    assert "I'm Sam" in request(server, f"/{party.code}").text
    assert "I'm Sam" in request(server, f"/{party.code}", form={"name": "sam"}).text


def test_the_consoles_link_gives_host_rights_once(own_server):
    server = own_server()
    party = Party(stored=True)
    link = re.findall(r"/owner/\S+", server.console)[-1]
    assert request(server, "/owner/guess", form={"code": party.code}).status == 404
    assert party.code in request(server, link).text
    assert request(server, link, "owner", form={"code": party.code}).status == 302
    assert request(server, f"/{party.code}/host", "owner").status == 200
    assert request(server, link, "copycat", form={"code": party.code}).status == 404
    assert re.findall(r"/owner/\S+", server.console)[-1] != link


def test_a_tap_by_request_is_refused_from_a_screen_that_its_sender_may_not_see(server):
    party = deals.cheat(stored=True)
    tap = json.dumps({"id": "a", "verb": "pass", "args": {"turn": 1}, "game": 1})
    assert request(server, f"/{party.code}/host/tap", party.cookie("A"), body=tap).status == 403
    assert party.reload().state.turn == 1
