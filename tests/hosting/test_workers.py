"""One room over two workers, on a PostgreSQL and a Redis that these tests may restart."""

import contextlib
import re
import signal
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from partygames.rooms.clock import now_ms
from rig import services
from rig.page import make_room
from rig.requests import request
from rig.server import Server, free_port, until
from tests.test_starting import start

pytestmark = pytest.mark.slow


class Cluster:
    def __init__(self, stack, folder, sockets):
        self.database = stack.enter_context(services.Postgres())
        self.redis = stack.enter_context(services.Redis())
        self._stack, self._folder, self._sockets, self.servers = stack, folder, sockets, []

    def serve(self, **options):
        server = Server(self._folder, self.database.url, self.redis.url, **options).start()
        self._stack.callback(server.kill)
        self.servers.append(server)
        return server

    def gather(self, guests, workers):
        """Guests take turns at the workers. The first hosts."""
        code = make_room(workers[0], [str(number) for number in range(guests)])
        self.party = SimpleNamespace(code=code, cookie=str, room=SimpleNamespace(match_count=0))
        return [self.phone(workers[n % len(workers)], n) for n in range(guests)]

    def phone(self, worker, number):
        return self._sockets(worker, self.party, number)

    def start(self, host, key, **options):
        for option, value in options.items():
            assert host.tap("set_option", key=key, option=option, value=str(value)) == ""
        assert host.tap("start", key=key) == ""
        self.party.room.match_count += 1
        assert host.tap("skip_lesson") == ""

    def deal(self, phones, **options):
        self.start(phones[0], "chems", **{"first_row": 0.1, "quiet": 120} | options)
        assert phones[0].tap("next_round", round=0) == ""
        for phone in phones:
            phone.sees("Go!")

    def query(self, statement):
        with psycopg.connect(self.database.url) as connection:
            return connection.execute(statement).fetchall()

    @property
    def state(self):
        return self.query("SELECT state FROM rooms_match ORDER BY number DESC")[0][0]

    def heard_since(self, ms):
        """How many devices a worker has vouched for, at a check of presence after that time."""
        return self.query(f"SELECT COUNT(*) FROM rooms_device WHERE heard_ms > {ms}")[0][0]

    def left_alone(self, seconds):
        """Whether no worker has asked the database anything for that long."""
        return self.query(
            f"SELECT MAX(query_start) < now() - interval '{seconds} s' FROM pg_stat_activity "
            "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )[0][0]

    def events(self, kind):
        return [row for row in self.query("SELECT kind, data FROM rooms_event") if row[0] == kind]

    def discard(self, phone, seat):
        return phone.tap("discard", row=1, card=self.state["hands"][seat][0])


@pytest.fixture
def cluster(needs, tmp_path, sockets):
    needs("postgres", "redis-server")
    with contextlib.ExitStack() as stack:
        started = Cluster(stack, tmp_path, sockets)
        yield started
        for server in started.servers:
            assert "Traceback" not in server.console


def test_players_on_two_workers_race_for_a_card_and_one_gets_it(cluster):
    phones = cluster.gather(8, [cluster.serve(), cluster.serve()])
    cluster.deal(phones)
    for seat, phone in enumerate(phones):
        assert cluster.discard(phone, seat) == ""
    card = cluster.state["row"][0]
    taps = [phone.send("take", row=1, card=card) for phone in phones]
    answers = [phone.answer(tap) for phone, tap in zip(phones, taps, strict=True)]
    winner = answers.index("")
    assert sorted(answers) == ["", *[f"Guest {winner} got there first."] * 7]
    state = cluster.state
    cards = [
        card for heap in (*state["hands"], state["row"], state["stock"]) for card in heap if card
    ]
    assert len(cards) == len(set(cards)) == 52
    for phone in phones:
        phone.sees(f"Guest {winner} took", seconds=1)


def test_timers_and_bots_act_once_and_a_newcomer_to_a_worker_does_not_reset_them(cluster):
    one, two = cluster.serve(), cluster.serve()
    phones = cluster.gather(4, [one])
    cluster.deal(phones, quiet=5, next_row=60)
    (due,) = cluster.query("SELECT deadlines FROM rooms_match")
    cluster.phone(two, 1).sees("Swept!")
    assert cluster.query("SELECT at_ms FROM rooms_event WHERE kind = 'Swept'") == [
        (due[0][0]["due_ms"],)
    ]
    assert cluster.query("SELECT SUM(sips) FROM rooms_sip") == [(4,)]

    assert phones[0].tap("end") == ""
    cluster.start(phones[0], "cheat", wait=0, reveal=0.2, suspense=0)
    for phone in phones:
        assert phone.tap("step_out") == ""
    until(lambda: cluster.state["turn"] > 4, 30)
    assert phones[0].tap("pause") == ""
    moves = cluster.events("Claimed") + cluster.events("Passed")
    assert len(moves) == cluster.state["turn"] - 1


def test_presence_holds_across_workers(cluster):
    phones = cluster.gather(3, [cluster.serve(away_after=14), cluster.serve(away_after=14)])
    phones[2].close()
    phones[1].sees("Guest 2 away", seconds=25)
    # From now on, any check of presence could wrongly give up on the other worker's guest.
    overdue_ms = now_ms()
    until(lambda: cluster.heard_since(overdue_ms) == 2, 30)
    # An answer follows every screen that those checks sent.
    assert [phone.tap("set_intake", water=True) for phone in phones[:2]] == ["", ""]
    assert not [phone for phone in phones if re.search("Guest [01] away", phone.text)]


def test_killing_a_worker_loses_nothing(cluster):
    one, two = cluster.serve(), cluster.serve()
    phones = cluster.gather(4, [one, two])
    cluster.deal(phones)
    card = cluster.state["hands"][0][0]
    assert cluster.discard(phones[0], 0) == ""
    one.kill()
    assert cluster.phone(two, 0).tap("take", row=1, card=card) == ""
    phones[1].sees("Guest 0 took", seconds=2)


def test_play_goes_on_while_redis_is_down_and_is_instant_once_it_is_back(cluster):
    one, two = cluster.serve(), cluster.serve()
    phones = cluster.gather(4, [one, two])
    cluster.deal(phones)
    cluster.redis.stop()
    assert cluster.discard(phones[0], 0) == ""
    phones[1].sees("Guest 0 dropped", seconds=5)
    assert request(one, "/healthz").text == "the channel layer is down"
    cluster.redis.start()
    until(lambda: all(request(each, "/healthz").status == 200 for each in (one, two)))
    # While the workers still look in the database every second, news needs no Redis.
    until(lambda: cluster.left_alone(1.5), 30)
    for seat in (1, 2, 3):
        assert cluster.discard(phones[seat], seat) == ""
        phones[seat - 1].sees(f"Guest {seat} dropped", seconds=0.5)
    assert "channel layer is down" in one.console


def test_restarting_postgres_loses_nothing_and_runs_no_timer_out(cluster):
    one, two = cluster.serve(), cluster.serve()
    phones = cluster.gather(4, [one, two])
    cluster.deal(phones, quiet=4)
    card = cluster.state["hands"][0][0]
    assert cluster.discard(phones[0], 0) == ""
    (((sweep,),),) = cluster.query("SELECT deadlines FROM rooms_match")
    cluster.database.stop()
    assert phones[0].tap("take", row=1, card=card) == "That didn't save. Try it again."
    assert request(two, "/healthz").text == "the database is down"
    # The outage must outlast the sweep's deadline, on both workers.
    until(lambda: now_ms() > sweep["due_ms"] + 1000)
    for phone in phones[:2]:
        assert phone.tap("done", row=1) == "That didn't save. Try it again."
    cluster.database.start()
    until(lambda: phones[0].tap("set_intake", water=True) == "", 8)
    assert phones[0].tap("take", row=1, card=card) == ""
    phones[1].sees("Guest 0 took", seconds=6)
    assert cluster.events("Swept") == []


def test_one_command_runs_several_workers_replaces_a_dead_one_and_stops_them_all(cluster):
    server = cluster.serve(flags=["--workers", "2"], log_level="info")
    until(lambda: server.console.count("is serving") == 2, 30)
    phones = cluster.gather(4, [server])
    cluster.deal(phones)
    supervisor = psutil.Process(server.process.pid)
    supervisor.children()[0].kill()
    assert cluster.discard(cluster.phone(server, 1), 1) == ""
    until(lambda: server.console.count("is serving") == 3, 30)
    workers = supervisor.children()
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(20) == 0
    assert (len(workers), [worker for worker in workers if worker.is_running()]) == (2, [])


@pytest.mark.parametrize(
    ("url", "words"), [("", "need Redis"), ("redis://127.0.0.1:{}", "Can't reach Redis")]
)
def test_several_workers_are_refused_without_redis(tmp_path, monkeypatch, url, words):
    monkeypatch.setenv("REDIS_URL", url.format(free_port()))
    result = start("--workers", "2", "--port", "0", "--data-dir", str(tmp_path))
    assert (result.returncode, result.stderr.count("\n"), words in result.stderr) == (1, 1, True)
