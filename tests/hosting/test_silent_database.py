"""A database that neither answers nor fails: all is refused in time, and none of it counts."""

import contextlib
import json
import re
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psycopg
import pytest

from rig import services
from rig.page import make_room
from rig.proxy import Proxy
from rig.requests import request
from rig.server import Server, until

pytestmark = pytest.mark.slow
NOT_SAVED = "That didn't save. Try it again."
PROMISED_S = 5


class Room:
    """A lobby whose host adds bots. Each tap that counts leaves one more row."""

    def __init__(self, server, sockets, connect):
        self.server, self._connect = server, connect
        self.code = make_room(server, ["host"])
        party = SimpleNamespace(code=self.code, cookie=str, room=SimpleNamespace(match_count=0))
        self.host = sockets(server, party, "host", "host")

    def query(self, statement):
        with contextlib.closing(self._connect()) as database:
            return database.execute(statement).fetchone()[0]

    @property
    def newcomers(self):
        return self.query("SELECT COUNT(*) FROM rooms_player") - 1

    def is_refused_everything_in_time(self):
        code, server = self.code, self.server
        owner = re.findall(r"/owner/\S+", server.console)[-1]
        posted = json.dumps({"id": "posted", "verb": "add_bot", "args": {}})
        asks = {
            "health": lambda: request(server, "/healthz").text,
            "new room": lambda: request(server, "/new", form={}).status,
            "other room": lambda: request(server, "/ZZZZ").status,
            "owner": lambda: request(server, owner, form={"code": code}).status,
            "join": lambda: NOT_SAVED in request(server, f"/{code}", "new", {"name": "Al"}).text,
            "posted tap": lambda: request(server, f"/{code}/host/tap", "host", body=posted).text,
        }
        began = time.monotonic()
        taps = [self.host.send("add_bot") for _ in range(5)]
        with ThreadPoolExecutor(len(asks)) as asking:
            answers = dict(zip(asks, asking.map(lambda ask: ask(), asks.values()), strict=True))
        assert [self.host.answer(tap) for tap in taps] == [NOT_SAVED] * 5
        assert time.monotonic() - began < PROMISED_S
        assert answers == {
            "health": "the database is down",
            "new room": 503,
            "other room": 503,
            "owner": 503,
            "join": True,
            "posted tap": NOT_SAVED,
        }

    def resumes_with_nothing_counted(self):
        until(lambda: self.host.tap("add_bot") == "")
        until(lambda: request(self.server, "/healthz").status == 200)
        assert (self.newcomers, self.query("SELECT COUNT(*) FROM rooms_room")) == (1, 1)


@pytest.fixture
def postgres(needs, tmp_path, sockets):
    """A room, and the link between its server and PostgreSQL."""
    needs("postgres", "redis-server")
    with services.Postgres() as database, services.Redis() as redis:
        link = Proxy(database)
        url = database.url.replace(str(database.port), str(link.port))
        with contextlib.ExitStack() as stack:
            stack.callback(link.stop)
            server = Server(tmp_path, f"{url}?sslmode=disable", redis.url).start()
            stack.callback(server.kill)
            yield Room(server, sockets, lambda: psycopg.connect(database.url)), link
    assert "Traceback" not in server.console


@pytest.mark.parametrize("outage", [Proxy.stall, Proxy.go_silent])
def test_a_silent_postgres(postgres, outage):
    room, link = postgres
    outage(link)
    room.is_refused_everything_in_time()
    link.restore()
    room.resumes_with_nothing_counted()


def stall_at_the_commit_of_a_new_player(link):
    sent = bytearray()

    def is_that_commit(data):
        sent.extend(data)
        return b"COMMIT" in data and re.search(rb'INSERT INTO "?rooms_player', sent)

    link.stalls_at = is_that_commit


@pytest.mark.parametrize("link_dies", [False, True])
def test_a_commit_held_up_on_its_way_neither_counts_nor_keeps_the_room_locked(postgres, link_dies):
    room, link = postgres
    stall_at_the_commit_of_a_new_player(link)
    assert room.host.tap("add_bot") == NOT_SAVED
    link.stalls_at = lambda _data: False
    if link_dies:
        link.go_silent()
    link.restore()
    room.resumes_with_nothing_counted()


def test_a_silent_postgres_does_not_hold_up_a_stop(postgres):
    room, link = postgres
    link.go_silent()
    room.host.send("add_bot")
    room.host.arrived()
    room.server.process.send_signal(signal.SIGTERM)
    assert room.server.process.wait(15) == 0


def test_an_sqlite_file_that_another_program_has_locked(tmp_path, sockets):
    def connect():
        return sqlite3.connect(tmp_path / "data/partygames.sqlite3")

    server = Server(tmp_path).start()
    try:
        room = Room(server, sockets, connect)
        with contextlib.closing(connect()) as other:
            other.execute("BEGIN IMMEDIATE")
            room.is_refused_everything_in_time()
        room.resumes_with_nothing_counted()
    finally:
        server.kill()
    assert "Traceback" not in server.console
