"""Taps that meet each other, or a deadline, on a real server."""

import contextlib
import json
import time

import pytest
from django.db import connection, transaction

from partygames.games.cards import DECK
from partygames.rooms import models
from rig.requests import request
from rig.server import until
from tests.support import deals
from tests.support.kits import KITS
from tests.support.party import HOST


@contextlib.contextmanager
def database_stalled(seconds):
    """Holds the write lock while the block runs, and until `seconds` have passed."""
    with transaction.atomic() if seconds else contextlib.nullcontext():
        if seconds:
            models.Room.objects.update(locked=False)
        end = time.monotonic() + seconds
        yield
        time.sleep(max(0, end - time.monotonic()))


stalls = pytest.mark.parametrize("stall", [0, 0.3])


def all_mid_exchange(players):
    party = deals.chems(players, stored=True, row="KS KH KD KC")
    for name in party.seated:
        deals.discard(party, name, party.hand(name)[0])
    return party


@stalls
def test_two_takes_of_different_cards_both_succeed(server, sockets, stall):
    party = all_mid_exchange(4)
    a, b = (sockets(server, party, name) for name in "AB")
    with database_stalled(stall):
        first, second = a.send("take", row=1, card="KS"), b.send("take", row=1, card="KH")
        a.arrived()
        b.arrived()
    assert (a.answer(first), b.answer(second)) == ("", "")
    assert (party.reload().hand("A")[0], party.hand("B")[0]) == ("KS", "KH")


@stalls
def test_of_eight_takes_of_one_card_the_first_wins_and_seven_are_told_who(server, sockets, stall):
    party = all_mid_exchange(8)
    phones = {name: sockets(server, party, name) for name in "EABCDFGH"}
    with database_stalled(stall):
        sent = {"E": phones["E"].send("take", row=1, card="KS")}
        phones["E"].arrived()
        sent |= {name: phones[name].send("take", row=1, card="KS") for name in "ABCDFGH"}
    answers = [phones[name].answer(tap) for name, tap in sent.items()]
    assert answers == ["", *["E got there first."] * 7]
    assert KITS["chems"].cards(party.reload().state) == DECK


def test_eight_takes_in_one_instant_have_one_winner(server, sockets):
    party = all_mid_exchange(8)
    phones = [sockets(server, party, name) for name in party.seated]
    sent = [phone.send("take", row=1, card="KS") for phone in phones]
    answers = [phone.answer(tap) for phone, tap in zip(phones, sent, strict=True)]
    assert sorted(answers) == ["", *[f"{party.seated[answers.index('')]} got there first."] * 7]


def staged_in_time(stage):
    """A busy machine can miss the moment that a race needs, which says nothing of the server."""
    for _ in range(10):
        if staged := stage():
            return staged
    raise AssertionError("the taps never arrived in time")


@stalls
@pytest.mark.parametrize(("gap", "challenger"), [(0.03, "D"), (0.2, "A")])
def test_a_tie_is_judged_by_when_calls_arrived(server, sockets, stall, gap, challenger):
    def stage():
        party = deals.cheat(stored=True, B="2C 6C")
        party.tap("A", "pass", turn=1)
        deals.lay(party, "B", "2C")
        party.options("cheat", reveal=60)
        a, d = (sockets(server, party, name) for name in "AD")
        with database_stalled(stall):
            began = time.monotonic()
            a.send("call", play=2)
            a.arrived()
            time.sleep(gap)
            late = d.send("call", play=2)
            d.arrived()
            tied = time.monotonic() - began < 0.145
        return (a, d.answer(late)) if tied == (challenger == "D") else None

    a, answer = staged_in_time(stage)
    assert answer == ("" if challenger == "D" else "A was first.")
    a.sees(f"{challenger} doubts B's one two")


@stalls
@pytest.mark.parametrize(("early", "result"), [(0.15, "You're caught!"), (-0.05, "A wins!")])
@pytest.mark.slow
def test_a_last_play_window_closes_on_time(server, sockets, stall, early, result):
    def stage():
        party = deals.cheat(stored=True, A="9D")
        party.options("cheat", last_play=1.5, suspense=0)
        a, c = (sockets(server, party, name) for name in "AC")
        assert a.tap("lay", turn=1, cards=["9D"]) == ""
        if not (deadlines := party.reload().room.match.deadlines):
            return None
        due = deadlines[0].due_ms / 1000
        time.sleep(max(0, due - 0.2 - time.time()))
        with database_stalled(stall):
            time.sleep(max(0, due - early - time.time()))
            c.send("call", play=1)
            c.arrived()
            return a if (time.time() < due) == (early > 0) else None

    staged_in_time(stage).sees(result)


def test_a_tap_delivered_twice_counts_once_by_socket_or_by_request(server, sockets):
    party = deals.chems(4, stored=True)
    host = sockets(server, party, HOST, "host")
    for verb, args in [
        ("move_seat", {"player": 1, "step": 1}),
        ("correct_tally", {"player": 1, "total": "5"}),
        ("sweep", {"row": 1}),
    ]:
        message = json.dumps(host.message(verb, tap_id=verb, **args))
        assert [host.exchange(message), host.exchange(message)] == ["", ""]
    again = json.dumps(host.message("correct_tally", tap_id="correct_tally", player=1, total="5"))
    reply = request(server, f"/{party.code}/host/tap", party.cookie(HOST), body=again)
    assert (reply.status, reply.text) == (200, "")
    assert [player.name for player in party.reload().room.circle] == list("BACD")
    assert party.sips == {"A": 6, "B": 1, "C": 1, "D": 1}


def test_a_late_tap_is_refused_gently_on_a_screen_that_is_current(server, sockets):
    party = deals.chems(4, stored=True)
    party.tap(HOST, "redeal", round=1)
    phone = sockets(server, party, "A")
    assert phone.tap("call", round=1, shout="chems") == "Too late: the game has moved on."
    assert "call?round=2" in phone.frames[0]
    held_up = phone.message("call", round=2, shout="chems") | {"at": party.reload().now - 6000}
    assert "took too long" in phone.exchange(json.dumps(held_up))
    assert party.reload().state.call is None


# Each makes the database refuse an event, in words that quote a card, and then mends it.
FAULT = {
    "sqlite": (
        "CREATE TRIGGER fault BEFORE INSERT ON rooms_event BEGIN SELECT RAISE(FAIL, '2S'); END",
        "DROP TRIGGER fault",
    ),
    "postgresql": (
        "ALTER TABLE rooms_event ADD CONSTRAINT fault CHECK (kind <> 'Moved')",
        "ALTER TABLE rooms_event DROP CONSTRAINT fault",
    ),
}


def test_a_database_error_refuses_one_tap_and_the_room_goes_on(server, sockets):
    party = deals.chems(4, stored=True, A="2S 3S 4S 5S")
    phone, logged = sockets(server, party, "A"), len(server.console)
    with connection.cursor() as cursor:
        cursor.execute(FAULT[connection.vendor][0])
        refused = phone.tap("discard", row=1, card="2S")
        cursor.execute(FAULT[connection.vendor][1])
    assert refused == "That didn't save. Try it again."
    assert party.reload().hand("A") == ("2S", "3S", "4S", "5S")
    assert phone.tap("discard", row=1, card="2S") == ""
    assert models.Event.objects.filter(kind="Moved").count() == 1
    assert until(lambda: "not saved" in server.console[logged:])
    assert "2S" not in server.console.partition("Ctrl+C")[2]
