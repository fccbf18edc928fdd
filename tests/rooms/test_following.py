"""A worker follows what another has written, reading no more than it must."""

from dataclasses import replace
from functools import partial

import pytest

from partygames.rooms.commands import timers
from partygames.rooms.commands.edit import no_change
from partygames.rooms.storage import loading, writer
from tests.support import deals
from tests.support.party import HOST, Party

pytestmark = pytest.mark.django_db

CHANGES = {
    "a guest": lambda party: party.join("Late"),
    "a note": lambda party: party.tap("A", "write_note", text="wink"),
    "the tally": lambda party: party.tap(HOST, "correct_tally", player=1, total="4"),
    "the lock": lambda party: party.tap(HOST, "lock", locked=True),
    "water": lambda party: party.tap("A", "set_intake", water=True),
    "a device": lambda party: party.write(lambda d: d.put(replace(party.device("A"), away=True))),
    "a player": lambda party: party.write(lambda d: d.put(replace(d.room.players[1], taught=()))),
    "the game": lambda party: (party.tap(HOST, "end"), party.tap(HOST, "start", key="chems")),
}


def looks(worker, party):
    return worker.write(no_change, party.now).room


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_beside_the_game_is_seen_though_play_has_gone_on(change):
    party = Party(4, stored=True)
    party.tap(HOST, "start", key="chems")
    other = writer.RoomWriter(party.code)
    before = looks(other, party)
    CHANGES[change](party)
    party.stack(row_number=7)
    assert looks(other, party) == loading.load(party.code) == party.room != before


def test_a_move_is_followed_by_reading_the_game_alone(django_assert_num_queries):
    party = deals.chems(stored=True, A="2S 3S 4S 5S")
    other = writer.RoomWriter(party.code)
    looks(other, party)
    deals.discard(party, "A", "2S")
    # A savepoint and its release, the room's version, the play, and the events that it made.
    with django_assert_num_queries(5):
        assert looks(other, party) == party.room


def test_on_a_shared_room_deadlines_stand_or_start_afresh_all_together():
    party = Party(4, stored=True)
    party.options("chems", quiet=10)
    deals.start_chems(party)
    for name in "ABCD":
        party.tap(name, "done", row=1)

    def dues_after(seconds):
        party.now += seconds * 1000
        party.write(partial(timers.start_afresh, played_elsewhere=True), timers_run=False)
        return [(due.due_ms - party.now) / 1000 for due in party.room.match.deadlines]

    assert (dues_after(1), dues_after(3)) == ([9, 2], [10, 3])
