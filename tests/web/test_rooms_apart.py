"""One room, one screen or one mistake harms no other, and what is deleted is gone."""

import json
import time

import pytest

from rig.page import make_room
from rig.requests import request
from rig.server import Server, until
from tests.support.party import HOST, Party

CROWD = [f"Guest {number}" for number in range(40)]


def test_a_flood_of_taps_in_one_room_does_not_queue_ahead_of_another(server, sockets):
    crowd, other = Party(CROWD, stored=True), Party(2, stored=True)
    crowd.tap(HOST, "make_host", player=1)
    hosts = [sockets(server, crowd, name, "host") for name in (HOST, CROWD[0])]
    neighbour = sockets(server, other, HOST, "host")
    last = [[host.send("shuffle") for _ in range(50)][-1] for host in hosts]
    for host in hosts:
        host.arrived()
    assert neighbour.tap("lock", locked=True) == ""
    shuffled_first = sum(tap != "" for host in hosts for tap, _words in host.answers)
    for host, tap in zip(hosts, last, strict=True):
        host.answer(tap)
    assert shuffled_first < 60


def test_moving_a_seat_in_a_full_room_sends_its_host_two_rows(server, sockets):
    party = Party(CROWD, stored=True)
    host = sockets(server, party, HOST, "host")
    assert host.tap("move_seat", player=20, step=1) == ""
    assert len(host.frames[-1]) < 5000


@pytest.mark.slow
def test_a_screen_that_reads_is_never_dropped_however_much_it_is_sent(server, sockets):
    party = Party(CROWD, stored=True)
    host = sockets(server, party, HOST, "host")

    def is_sent_enough():
        # Starting a game and ending it each redraw all forty guests.
        verb = "end" if party.reload().room.match else "start"
        host.exchange(json.dumps(host.message(verb, key="cheat")))
        assert not host.closed
        return sum(map(len, host.frames)) > 3 * 2**20

    until(is_sent_enough, seconds=60)


def test_fetching_the_tables_page_makes_no_table(server, sockets):
    party = Party(stored=True)
    sockets(server, party, "tv", "table")
    until(lambda: party.reload().device("tv"))
    for number in range(45):
        assert request(server, f"/{party.code}/table", f"preview {number}").status == 200
        assert request(server, f"/{party.code}/table/poll", Cookie="").status == 200
    assert sockets(server, party, HOST, "host").tap("lock", locked=True) == ""
    assert party.reload().room.settings.tv_count == 1
    assert request(server, f"/{party.code}/table", party.cookie("tv")).status == 200


def test_every_screen_of_a_deleted_room_says_that_it_was_deleted(server, sockets):
    party = Party(1, stored=True)
    host, phone = sockets(server, party, HOST, "host"), sockets(server, party, "A")
    host.send("delete_room")
    for screen in (host, phone):
        screen.sees("This room has been deleted")
    assert "has been deleted" in request(server, f"/{party.code}/table/poll").text
    assert "No room has that code" not in host.text


def test_what_is_deleted_is_in_no_file_while_the_server_runs(tmp_path):
    server = Server(tmp_path).start()
    try:
        code = make_room(server, ["host"])
        request(server, f"/{code}", "guest", {"name": "Wilhelmina"})

        def tap(verb, **args):
            body = json.dumps({"id": f"t{time.monotonic_ns()}", "verb": verb, "args": args})
            request(server, f"/{code}/host/tap", "host", body=body)

        def on_disk():
            held = b"".join(path.read_bytes() for path in (tmp_path / "data").glob("*.sqlite3*"))
            return [
                word
                for word in ("Wilhelmina", "first-secret", "next-secret")
                if word.encode() in held
            ]

        tap("set_wifi", name="Flat 4", password="first-secret")
        assert on_disk() == ["Wilhelmina", "first-secret"]
        tap("forget_wifi")
        tap("set_wifi", name="Flat 4", password="next-secret")
        assert on_disk() == ["Wilhelmina", "next-secret"]
        tap("delete_room")
        assert on_disk() == []
    finally:
        server.kill()
