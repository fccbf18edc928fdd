"""Water, the offer of a break, and a tally with nothing to count."""

from functools import partial

import pytest

from partygames.rooms.commands import presence, tvs
from partygames.rooms.storage import loading
from tests.support import deals
from tests.support.frames import phone_text, whole
from tests.support.looking import Page, phone, tv
from tests.support.party import HOST, Party, Refused
from tests.web.test_secrecy import sent_something


def lose_a_round(party, name="A"):
    """That pair takes a call's sips."""
    deals.call(party, name, "gotcha")
    party.wait(10)


def next_round(party):
    party.tap(HOST, "next_round", round=party.state.round)
    party.wait(3)


def play_rounds(party, count, apart_s=0):
    """At four seats, each comes to five sips a head on Traditional."""
    for _ in range(count):
        lose_a_round(party)
        party.wait(apart_s)
        next_round(party)


def is_offered(party):
    return "offer" in tv(party)


def test_someone_on_water_is_never_told_to_drink_and_nobody_else_can_tell():
    party, twin = deals.chems(4), deals.chems(4)
    party.tap("A", "set_intake", water=True)
    for step in (lambda p: p.tap(HOST, "sweep", row=1), lose_a_round):
        step(party)
        step(twin)
        assert "Take 1" in phone_text(twin, "A")
        assert "sip" not in phone(party, "A").text("bar") + phone(party, "A").text("play")
        for screen in (("table", "tv"), ("host", HOST), ("phone", "C")):
            assert whole(party, *screen) == whole(twin, *screen)


def test_or_they_can_be_marked_as_dry_and_are_then_charged_nothing():
    party = deals.chems(4)
    party.tap("A", "set_intake", water=True, shown=True)
    lose_a_round(party)
    assert party.sips == {"C": 10}
    assert tv(party).text("line-1") == "A dry"
    assert "C: 10 sips" in tv(party).text("verdict")
    assert "A and C" not in tv(party).text("verdict")
    party.tap("A", "set_intake", water=False)
    assert tv(party).text("line-1") == "A 0"


def test_asking_to_be_marked_shows_nothing_without_the_water():
    party = deals.chems(4)
    party.join("watcher")
    assert sent_something(party, partial(party.tap, "A", "set_intake", shown=True)) <= {"A"}


def test_water_excuses_nobody_from_points():
    party = deals.chems(4)
    party.tap("A", "set_intake", water=True, shown=True)
    party.tap(HOST, "set_unit", counts="points")
    lose_a_round(party)
    assert party.sips == {"A": 10, "C": 10}
    assert "You get 10 penalty points" in phone_text(party, "A")


def quick_table(**more):
    party = deals.chems(4, **more)
    party.tap(HOST, "set_ceiling", value=" 50 ")
    play_rounds(party, 2)
    assert not is_offered(party)
    lose_a_round(party)
    return party


def test_a_break_is_offered_once_when_the_pace_passes_the_ceiling():
    party = quick_table()
    assert tv(party).text("offer") == "A break, or Light (3)? A host can choose."
    party.tap(HOST, "answer_offer", answer="carry_on")
    next_round(party)
    play_rounds(party, 6)
    assert not is_offered(party)
    with pytest.raises(Refused, match="Too late"):
        party.tap(HOST, "answer_offer", answer="break")


def test_the_same_sips_over_a_longer_time_bring_no_offer():
    party = deals.chems(4)
    party.tap(HOST, "set_ceiling", value="50")
    play_rounds(party, 6, apart_s=8 * 60)
    assert (is_offered(party), party.sips["A"]) == (False, 60)


def test_a_voided_call_does_not_count_towards_the_pace():
    party = deals.chems(4)
    party.tap(HOST, "set_ceiling", value="50")
    party.tap("A", "set_intake", water=True, shown=True)
    for number in range(1, 9):
        lose_a_round(party)
        party.tap(HOST, "void", call=number)
    assert not is_offered(party)


@pytest.mark.parametrize(
    "tap", [("set_ceiling", {"value": ""}), ("set_unit", {"counts": "points"})]
)
def test_there_is_no_offer_with_no_ceiling_or_no_drink(tap):
    party = deals.chems(4)
    party.tap(HOST, tap[0], **tap[1])
    play_rounds(party, 10)
    assert not is_offered(party)


def test_a_host_answers_with_a_break_or_with_light():
    party = quick_table()
    party.tap(HOST, "answer_offer", answer="break")
    assert (bool(party.room.match.paused), is_offered(party)) == (True, False)
    party = quick_table()
    party.tap(HOST, "answer_offer", answer="lighter")
    next_round(party)
    lose_a_round(party)
    assert party.sips["A"] == 33


def test_light_is_not_offered_to_a_table_that_is_on_it():
    party = quick_table()
    party.options("chems", call_sips=3)
    assert tv(party).text("offer").startswith("Time for a break?")
    assert "Switch to" not in whole(party, "host", HOST)


def test_an_offer_that_nobody_answers_goes_away():
    party = quick_table()
    party.now += 120_000
    party.write(partial(presence.check, heard_ms=dict.fromkeys(party.room.devices, party.now)))
    assert not is_offered(party)


def test_a_ceiling_must_be_a_number():
    with pytest.raises(Refused, match="whole number"):
        Party().tap(HOST, "set_ceiling", value="lots")


@pytest.mark.django_db
def test_all_of_it_is_stored():
    party = Party(5, stored=True)
    party.tap(HOST, "set_odd_guest", odd_guest="deals")
    party.tap(HOST, "set_winners_stay", stay=True)
    party.tap(HOST, "set_ceiling", value="30")
    party.tap("B", "set_intake", water=True, shown=True)
    deals.start_chems(party)
    for offered in (False, True):
        play_rounds(party, 1)
        assert (is_offered(party), loading.load(party.code)) == (offered, party.room)


def test_the_host_sees_what_traditional_and_light_come_to_in_an_hour():
    said = Page(Party(4), "host", HOST).find("start-chems", ".//*[contains(@class, 'hourly')]/p")
    assert [" ".join(each.text_content().split()) for each in said] == [
        "Traditional (10): about 330 sips each an hour",
        "Light (3): about 180 sips each an hour",
    ]


def lines(page):
    return [line.text_content().strip() for line in page.find("aside", "*")]


def test_while_there_is_nothing_to_tally_the_tv_shows_who_is_coming_up():
    party = deals.cheat(A="AS")
    party.tap("A", "pass", turn=1)
    page = tv(party)
    assert (page.classes("tally"), page.find("tally", "*/@data-sips")) == (
        ["tally", "unused"],
        ["0"] * 4,
    )
    assert lines(page) == ["Coming up", "B 2", "C 3", "D 4", "A 5"]
    party.tap(HOST, "correct_tally", player=1, total="1")
    assert (tv(party).classes("tally"), "aside" in tv(party)) == (["tally"], False)


def test_and_then_who_has_won():
    party = deals.cheat(A="AS")
    deals.lay(party, "A", "AS")
    party.wait(8)
    assert lines(tv(party)) == ["Wins tonight", "A 1"]
    party.tap(HOST, "end")
    assert lines(tv(party)) == ["Wins tonight", "A 1"]


@pytest.mark.parametrize("key", ["cheat", "chems"])
def test_a_game_that_counts_sips_shows_the_tally_from_the_start(key):
    party = Party(4)
    party.options("cheat", pile_sips=1)
    party.tap(HOST, "start", key=key)
    assert tv(party).classes("tally") == ["tally"]


def test_a_locked_room_does_not_invite_anyone_to_scan_in_the_tallys_place():
    party = deals.ruled("cheat", up_or_down=1)
    deals.start_cheat(party)
    party.write(partial(tvs.add, key=party.key("tv")))
    assert "Scan the code" in tv(party).text("aside")
    party.tap(HOST, "lock", locked=True)
    assert tv(party).text("aside") == ""
