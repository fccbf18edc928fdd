"""Whatever the table waits for shows, with its way on, and a fault costs no more than a game."""

from dataclasses import dataclass, replace
from functools import partial

import pytest
from django.core.exceptions import ImproperlyConfigured

from partygames.games.contract import Action, Outcome, Timer
from partygames.games.layout import Layout, fragment
from partygames.games.registry import GAMES
from partygames.rooms import models
from partygames.rooms.commands import taps, timers, tvs
from tests.support import deals, looking
from tests.support.frames import phone_text, tv_text, whole
from tests.support.party import HOST, Party, Refused


def way_on(party, name):
    page = looking.phone(party, name)
    return page.text("way-on"), page.taps("way-on")


def test_a_hosts_phone_offers_the_way_past_a_turn_that_is_away():
    party = deals.cheat()
    party.tap(HOST, "make_host", player=2)
    assert way_on(party, "B") == ("", [])
    party.mark("A", away=True)
    words, offered = way_on(party, "B")
    assert (words.startswith("A is away."), offered) == (True, ["stand_in?seat=0", "skip?turn=1"])
    assert way_on(party, "C") == ("", [])


def test_the_players_may_skip_a_turn_once_its_player_has_been_away_for_twenty_seconds_of_it():
    party = deals.cheat()
    party.join("W")
    party.tap(HOST, "make_host", player=2)
    party.wait(60)
    party.mark("A", away=True)
    party.wait(19)
    assert way_on(party, "C") == ("", [])
    with pytest.raises(Refused, match="a moment"):
        party.tap("C", "skip_overdue", turn=1)
    party.wait(1)
    assert way_on(party, "C") == ("A is away. Skip this turn", ["skip_overdue?turn=1"])
    assert [way_on(party, name)[1] for name in "ABW"] == [
        [],
        ["stand_in?seat=0", "skip?turn=1"],
        [],
    ]
    assert "skip_overdue" not in whole(party, "host", HOST)
    party.mark("B", away=True)
    party.tap("C", "skip_overdue", turn=1)
    assert "C skipped a turn" in tv_text(party)
    # The next player has their own twenty seconds, whoever else was reaching for the button.
    for turn, why in ((1, "Too late"), (2, "a moment")):
        with pytest.raises(Refused, match=why):
            party.tap("D", "skip_overdue", turn=turn)


def test_nobody_skips_a_player_who_has_come_back():
    party = deals.cheat()
    party.mark("A", away=True)
    party.wait(20)
    party.mark("A", away=False)
    assert way_on(party, "C") == ("", [])
    with pytest.raises(Refused, match="a moment"):
        party.tap("C", "skip_overdue", turn=1)


def test_a_hosts_phone_offers_it_when_a_huddle_waits_for_others_too_and_for_the_host():
    party = Party(4)
    party.tap(HOST, "make_host", player=1)
    party.tap(HOST, "start", key="chems")
    party.tap("B", "ready", round=0)
    party.mark("D", away=True)
    assert way_on(party, "A")[1] == ["stand_in?seat=3", "next_round?round=0"]
    assert "stalled" in looking.phone(party, "A").classes("way-on")


def test_a_host_need_not_wait_for_a_slow_reader():
    party = Party(3, taught=False)
    party.tap(HOST, "make_host", player=1)
    party.tap(HOST, "start", key="cheat")
    party.tap("B", "got_it", key="cheat")
    assert way_on(party, "A") == ("C is still reading. Don't wait", ["skip_lesson"])


def test_with_no_host_the_players_are_offered_the_job_outside_any_menu():
    party = deals.cheat()
    party.join("W")
    for name in (HOST, "A"):
        party.mark(name, away=True)
    assert "Soon a player can take over" in way_on(party, "B")[0]
    party.write(lambda edit: edit.put(replace(edit.room, hostless=True)))
    assert (way_on(party, "B")[1], way_on(party, "W")[1]) == (["step_up"], [])
    with pytest.raises(Refused):
        party.tap("W", "step_up")
    for name in "BCD":
        party.mark(name, away=True)
    party.tap("W", "step_up")
    assert way_on(party, "W")[1] == ["stand_in?seat=0", "skip?turn=1"]


def test_the_wifi_is_set_from_a_hosts_phone_and_is_on_the_tv_once_a_game_is_won():
    party = deals.cheat(A="AS")
    party.tap(HOST, "make_host", player=1)
    assert ["set_wifi" in whole(party, "phone", name) for name in "AB"] == [True, False]
    party.tap("A", "set_wifi", name="Flat 4", password="let me in")
    party.write(partial(tvs.add, key=party.key("tv")))
    deals.lay(party, "A", "AS")
    party.wait(8)
    assert ("wifi-qr" in looking.tv(party), "Table 1" in tv_text(party)) == (False, True)
    party.tap("A", "approve_table", table=1, approved=True)
    assert "wifi-qr" in looking.tv(party)
    party.tap("A", "rematch")
    assert "wifi-qr" not in looking.tv(party)


def test_the_laptop_still_offers_its_host_a_phone_once_a_guest_hosts_too():
    party = Party(2)
    party.tap(HOST, "make_host", player=1)
    assert looking.Page(party, "host", HOST).taps("from-a-phone") == ["make_host?player=2"]


def test_tables_that_come_later_never_push_out_one_that_is_showing_or_approved():
    party = Party()
    for name in ("tv", "kitchen", "gone"):
        party.write(partial(tvs.add, key=party.key(name)))
    party.tap(HOST, "approve_table", table=2, approved=True)
    for number in range(45):
        party.write(partial(tvs.add, key=str(number), showing={party.key("tv")}))
    assert [bool(party.device(name)) for name in ("tv", "kitchen", "gone")] == [True, True, False]


def fail(*_arguments):
    raise ZeroDivisionError("planted")


def break_cheat(monkeypatch, **parts):
    monkeypatch.setitem(GAMES, "cheat", replace(GAMES["cheat"], **parts))


FAULTS = {
    "a timer": lambda: {"expire": fail},
    "the list of timers": lambda: {"timers": fail},
    "a bot": lambda: {"bot": replace(GAMES["cheat"].bot, choose=fail)},
    "a timer that never ends": lambda: {
        "timers": lambda *_: (Timer("again", (), 0),),
        "expire": lambda state, *_: Outcome(state),
    },
}


@pytest.mark.logs_errors
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_a_games_timers_costs_that_game_and_says_so(monkeypatch, caplog, fault):
    party = Party(2).add_bots(1)
    party.tap(HOST, "correct_tally", player=1, total="3")
    deals.start_cheat(party, A="AS 5C")
    deals.lay(party, "A", "AS")
    with monkeypatch.context() as broken:
        break_cheat(broken, **FAULTS[fault]())
        party.wait(10)
        party.tap(HOST, "correct_tally", player=2, total="1")
    assert (party.room.match, party.sips) == (None, {"A": 3, "B": 1})
    for text in (tv_text(party), phone_text(party, "A"), whole(party, "host", HOST)):
        assert "a fault of ours ended that game" in text
    assert [bool(record.exc_info) for record in caplog.records] == [True]
    party.tap(HOST, "start", key="cheat")
    assert "a fault of ours" not in tv_text(party)
    party.write(timers.start_afresh)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage", [{"format": 99}, {"key": "snap"}, {"state": {"hands": "none"}}], ids=str
)
def test_a_saved_game_that_cannot_be_read_costs_only_that_game(db, caplog, damage):
    party = deals.cheat(stored=True)
    party.tap(HOST, "correct_tally", player=1, total="3")
    models.Match.objects.update(**damage)
    for _ in range(2):
        opened = Party(stored=True, code=party.code)
        assert (opened.sips, "a fault of ours" in tv_text(opened)) == ({"A": 3}, True)
        opened.write(lambda edit: edit.put(replace(edit.room, hostless=True)))
    assert "A game was not opened" in caplog.text
    assert models.Match.objects.count() == 1


class OneBadPhone:
    """Seat 0's screen cannot be built, and seat 1's has a part whose template is missing."""

    def __init__(self, table, facts, real=GAMES["cheat"].views.screens):
        self._real = real(table, facts)
        self.tv = self._real.tv

    def phone(self, hand, note):
        css, headline, parts = self._real.phone(hand, note)
        if hand.seat == 0:
            fail()
        extra = (fragment("extra", "no/such/template.html"),) * (hand.seat == 1)
        return Layout(css, headline, parts + extra)


@pytest.mark.logs_errors
def test_a_screen_that_cannot_be_drawn_says_so_and_a_host_can_still_end_the_game(
    monkeypatch, caplog
):
    party = deals.cheat()
    party.tap(HOST, "make_host", player=1)
    break_cheat(monkeypatch, screens=OneBadPhone)
    assert ["can't be shown" in phone_text(party, name) for name in "ABC"] == [True, True, False]
    assert "end" in looking.phone(party, "A").taps("controls")
    assert "hand" in looking.phone(party, "B")
    assert "planted" in caplog.text
    break_cheat(monkeypatch, waiting_for=fail)
    assert "can't be shown" in phone_text(party, "C")
    assert "end" in looking.Page(party, "host", HOST).taps("next")


def test_a_game_may_not_take_a_verb_that_the_room_has():
    @dataclass(frozen=True)
    class Shuffle(Action):
        verb = "shuffle"

    game = GAMES["cheat"]
    with pytest.raises(ImproperlyConfigured, match=r"cheat has a verb .* in use: shuffle"):
        taps.check_verbs([replace(game, actions=(*game.rules.actions, Shuffle))])
