"""Bots as guests and stand-ins, rotating a big group, and the story of the night."""

from functools import partial

import pytest

from partygames.games.chems.state import Signal
from partygames.games.registry import GAMES
from partygames.rooms import presence, seating, timers
from partygames.rooms.state import Team
from rig.requests import text_of
from tests.support import deals
from tests.support.frames import whole
from tests.support.party import HOST, Party, Refused


def tv(party):
    return text_of(whole(party, "table", "tv"))


def test_a_bot_makes_five_friends_six_and_makes_way_for_a_sixth():
    party = Party(5).add_bots(1)
    party.tap(HOST, "start", key="chems")
    assert party.seated == [*"ABCDE", "Chip"]
    page = whole(party, "table", "tv")
    assert 'aria-label="bot"' in page
    assert 'data-player="Chip"' not in page
    party.join("F")
    party.tap(HOST, "end")
    party.tap(HOST, "start", key="chems")
    assert party.seated == list("ABCDEF")


def test_a_bot_that_takes_a_seat_on_its_turn_moves_unprompted_and_hands_it_back():
    party = deals.cheat()
    with pytest.raises(Refused, match="is here"):
        party.tap(HOST, "stand_in", seat=0)
    party.mark("A", away=True)
    party.tap(HOST, "stand_in", seat=0)
    party.wait(3)
    assert party.state.turn == 2
    with pytest.raises(Refused, match="A bot has your seat"):
        party.tap("A", "call", play=1)
    party.tap("A", "come_back")
    assert not any(party.room.match.minds)
    assert 'id="hand"' in whole(party, "phone", "A")


def test_a_stand_in_agrees_on_a_gesture_privately_and_its_owner_drinks_nothing():
    party = deals.chems(4)
    party.tap("C", "step_out")
    party.wait(3)
    assert party.view("A").signal is not None
    assert "A bot chose your team's gesture" in text_of(whole(party, "phone", "A"))
    assert "A bot chose" not in text_of(whole(party, "phone", "B"))
    deals.call(party, "A", "chems")
    party.wait(2)
    assert party.sips == {"A": 10}


def test_bots_alone_do_not_keep_a_deserted_table_drinking():
    party = Party(1).add_bots(3, "easy")
    deals.start_chems(party)
    while not party.room.match.paused:
        assert party.sips.get("A", 0) <= 13
        if party.state.phase == "verdict":
            party.tap(HOST, "void", call=party.state.round)
        party.skip_ahead()
    assert party.room.match.paused == "idle"


def test_bots_run_only_for_a_connected_person():
    party = Party(2).add_bots(2)
    party.tap(HOST, "start", key="cheat")
    party.join("watcher")
    assert list(presence.audience(party.room)) == [party.device("A"), party.device("B")]


def test_one_tap_rotates_in_those_who_have_waited_longest():
    party = Party(15)
    for game in range(3):
        party.tap(HOST, "start", key="chems")
        sat_out = {player.name for player in party.room.circle} - set(party.seated)
        party.tap(HOST, "end")
        assert "Rotate 5 in" in text_of(whole(party, "host", HOST))
        party.tap(HOST, "rotate", key="chems")
        seats = seating.line_up(party.room, GAMES["chems"])
        assert sat_out <= {party.room.players[number].name for number in seats}, game
        with pytest.raises(Refused, match="Nobody is waiting"):
            party.tap(HOST, "rotate", key="chems")


def test_cheats_recap_tells_of_uncaught_lies_and_the_best_detector():
    party = Party(3)
    party.options("cheat", wait=0)
    deals.start_cheat(party, A="9D 9C 5C", B="8H 2S 7S", C="3S 6D")

    def turn(name, cards, caller=None):
        deals.lay(party, name, cards)
        party.wait(1)
        if caller:
            party.tap(caller, "call", play=party.state.turn - 1)
        assert "nobody caught" not in tv(party)
        party.wait(8)

    turn("A", "9D 9C")
    turn("B", "8H", caller="C")
    turn("C", "3S")
    turn("A", "5C")
    assert "2 lies that nobody caught Boldest bluff A's “two aces”: 9 9 A's “one four”: 5" in tv(
        party
    )
    assert "Best lie detector C: right in 1 of 1 call" in tv(party)
    assert "A won 1 of 1B won 0 of 1" in tv(party)


def chems_won_after_sitting_on_four():
    party = Party(4)
    party.options("chems", points=1, quiet=60)
    deals.start_chems(party, "7C KS QH 3D", C="7S 7H 7D 2C")
    party.write(lambda d: d.change_match(teams=(Team("tug an ear"),) * 2))
    deals.discard(party, "C", "2C")
    deals.take(party, "C", "7C")
    party.wait(12)
    deals.call(party, "A", "chems")
    party.wait(2)
    return party


def test_chems_recap_goes_round_by_round_and_a_void_takes_back_the_win():
    party = chems_won_after_sitting_on_four()
    assert "1 A Chems, right 1–0" in tv(party)
    assert "Sat on four the longest C, for 12 s" in tv(party)
    assert party.room.results[0].winners == (1, 3)
    party.tap(HOST, "void", call=1)
    assert (party.room.results, party.room.match.story.calls) == ((), ())


def test_a_signal_is_revealed_only_if_both_partners_choose_to():
    party = chems_won_after_sitting_on_four()
    for name in "AAB":
        party.tap(name, "reveal_signal")
        assert "tug an ear" not in tv(party)
    party.tap("C", "reveal_signal")
    assert tv(party).count("tug an ear") == 1
    party.tap(HOST, "rematch")
    assert "tug an ear" not in tv(party)
    with pytest.raises(Refused, match="once the game is over"):
        party.tap("A", "reveal_signal")


def phone(party, name):
    return text_of(whole(party, "phone", name))


def test_a_stand_in_that_arrives_between_rounds_tells_its_partner_of_its_gesture():
    party = deals.chems(4)
    deals.call(party, "A", "chems")
    party.wait(2)
    party.tap("B", "step_out")
    party.wait(5)
    party.tap(HOST, "next_round", round=1)
    assert "A bot chose your team's gesture" in phone(party, "D")


def test_a_phone_asks_only_for_what_its_owner_was_charged():
    party = deals.chems(4)
    party.tap("C", "step_out")
    deals.call(party, "A", "chems")
    with pytest.raises(Refused, match="Wait for the verdict"):
        party.tap("A", "step_out")
    party.wait(2)
    party.tap("C", "come_back")
    assert ("Take 10" in phone(party, "A"), "Take 10" in phone(party, "C")) == (True, False)
    party.tap("A", "set_intake", limit="0")
    assert ("sips each" in phone(party, "A"), "sips each" in phone(party, "B")) == (False, True)


def test_a_stand_in_does_not_give_a_withheld_gesture_away():
    party = deals.chems(4)
    party.options("chems", gestures=1)
    party.stack(signals=(Signal(0, 3),))
    party.join("E")
    assert 'aria-pressed="true"' in whole(party, "phone", "A")
    party.mark("A", away=True)
    party.tap(HOST, "give_seat", seat=0, player=5)
    party.tap("C", "step_out")
    assert 'aria-pressed="true"' not in whole(party, "phone", "E")


def test_removing_people_leaves_no_table_waiting_for_them():
    party = Party(1).add_bots(2)
    party.tap(HOST, "start", key="cheat")
    party.tap(HOST, "remove", player=1)
    assert list(presence.audience(party.room)) == [party.device(HOST)]

    party = deals.cheat(3, A="AS")
    party.tap(HOST, "set_pace", pace="off")
    deals.lay(party, "A", "AS")
    for number in (2, 3):
        party.tap(HOST, "remove", player=number)
    party.wait(2)
    assert party.state.winner == 0

    party = deals.chems(4)
    party.join("E")
    party.tap(HOST, "remove", player=3)
    party.mark("A", away=True)
    party.tap(HOST, "give_seat", seat=0, player=5)
    assert party.room.match.teams[0] == Team()


def test_a_rematch_seats_whoever_was_rotated_in():
    party = deals.cheat(13, A="AS")
    deals.lay(party, "A", "AS")
    party.wait(8)
    party.tap(HOST, "rotate", key="cheat")
    party.tap(HOST, "rematch")
    assert "M" in party.seated


@pytest.mark.django_db
def test_on_a_shared_room_deadlines_stand_or_start_afresh_all_together():
    party = deals.chems(4, stored=True)
    for name in "ABCD":
        party.tap(name, "done", row=1)

    def dues_after(seconds):
        party.now += seconds * 1000
        party.write(partial(timers.start_afresh, shared=True), timers_run=False)
        return [(due.due_ms - party.now) / 1000 for due in party.room.match.deadlines]

    assert (dues_after(1), dues_after(3)) == ([9, 2], [10, 3])
