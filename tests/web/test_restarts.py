"""No timer runs out while the server is dead, the laptop is asleep or everyone is gone."""

import signal

import pytest

from partygames.rooms import models
from partygames.rooms.clock import now_ms
from rig.server import until
from tests.support import deals
from tests.support.party import HOST

WINDOW = 2


def last_play():
    party = deals.cheat(stored=True, A="9D")
    party.options("cheat", last_play=WINDOW)
    deals.lay(party, "A", "9D")
    return party


def open_window(party, sockets, server):
    """B's phone. Its answered tap shows that the server has started the window for it."""
    phone = sockets(server, party, "B")
    assert phone.tap("set_intake", water=True) == ""
    return phone


def outlast_the_window(party):
    (window,) = party.reload().room.match.deadlines
    until(lambda: now_ms() > window.due_ms + 1500)


def assert_a_whole_window_passes(party, phone, back_ms):
    phone.sees("A wins!")
    won = models.Event.objects.get(room=party.code, kind="Won")
    assert won.at_ms >= back_ms + WINDOW * 1000


@pytest.mark.slow
def test_timers_start_afresh_after_a_kill(own_server, sockets):
    server, party = own_server(), last_play()
    open_window(party, sockets, server)
    server.kill()
    outlast_the_window(party)
    server.start()
    back_ms = now_ms()
    assert_a_whole_window_passes(party, sockets(server, party, "B"), back_ms)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot suspend a process.")
@pytest.mark.slow
def test_timers_start_afresh_after_a_sleep_and_nobody_is_blamed_for_it(own_server, sockets):
    server, party = own_server(away_after=3), last_play()
    phone = open_window(party, sockets, server)
    server.process.send_signal(signal.SIGSTOP)
    # The database is not asked: the server may have been stopped with its lock held.
    asleep_ms = now_ms()
    until(lambda: now_ms() > asleep_ms + WINDOW * 1000 + 1500)
    back_ms = now_ms()
    server.process.send_signal(signal.SIGCONT)
    assert phone.tap("let_go", play=1) == ""
    assert not party.reload().device("C").away
    assert_a_whole_window_passes(party, phone, back_ms)


@pytest.mark.slow
def test_timers_wait_for_a_player_however_many_tables_and_hosts_look_on(server, sockets):
    party = last_play()
    tv, host = sockets(server, party, "tv", "table"), sockets(server, party, HOST, "host")
    open_window(party, sockets, server).close()
    outlast_the_window(party)
    # A tap fires whatever is due before it, if timers are running at all.
    assert host.tap("correct_tally", player=2, total="73") == ""
    tv.sees("73")
    assert not party.reload().room.match.over
    assert "wins" not in tv.text
    back_ms = now_ms()
    assert_a_whole_window_passes(party, sockets(server, party, "C"), back_ms)
