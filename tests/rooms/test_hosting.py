import pytest

from partygames.games.contract import Power
from partygames.games.registry import GAMES
from partygames.rooms import taps
from partygames.rooms.state import Rights
from tests.support import deals
from tests.support.party import HOST, Party, Refused, words

HOST_VERBS = [
    (key, action.verb)
    for key, game in GAMES.items()
    for action in (*game.actions, *taps.ROOM_ACTIONS.values())
    if action.power in (Power.DEALER, Power.HOST, Power.FULL_HOST)
]
OPEN_TO_GUESTS = {
    "got_it",
    "set_intake",
    "step_up",
    "resume",
    "nudge",
    "approve",
    "decline",
    "withdraw",
}
OPEN_TO_SEATS = {"write_note", "share_note", "reveal_signal", "step_out", "come_back"}


def test_a_new_room_action_is_for_hosts_unless_it_is_listed_here():
    open_verbs = set(taps.ROOM_ACTIONS) - {verb for _key, verb in HOST_VERBS}
    assert open_verbs == OPEN_TO_GUESTS | OPEN_TO_SEATS


@pytest.mark.parametrize("name", ["A", "stranger"])
def test_only_hosts_use_host_powers(name):
    for key, verb in HOST_VERBS:
        party = Party(4)
        party.tap(HOST, "start", key=key)
        with pytest.raises(Refused, match=r"Only .*host"):
            party.tap(name, verb)


def test_a_host_or_watcher_with_no_seat_cannot_move():
    party = deals.chems(4)
    party.join("late")
    for name in (HOST, "late"):
        with pytest.raises(Refused, match="watching"):
            deals.call(party, name, "chems")


def test_a_pause_stops_timers_and_refuses_moves():
    party = deals.chems(4)
    party.wait(9)
    party.tap(HOST, "pause")
    party.wait(600)
    with pytest.raises(Refused, match="paused"):
        deals.call(party, "A", "chems")
    with pytest.raises(Refused, match="Only a host"):
        party.tap("A", "resume")
    party.tap(HOST, "resume")
    party.wait(9)
    assert party.sips == {}


def test_a_host_who_plays_is_named_for_each_power_used():
    party = deals.chems(4)
    party.tap(HOST, "make_host", player=party.number("B"))
    for verb, args in [("redeal", {"round": 1}), ("pause", {}), ("lock", {"locked": True})]:
        party.tap("B", verb, **args)
        assert words(party.room.announcement.message).startswith("B ")


@pytest.mark.parametrize("value", ["", "ten", "-1", "51", "2.5", "nan", "inf", "1e99"])
def test_an_unusable_setting_says_what_would_do(value):
    with pytest.raises(Refused, match="whole number from 0 to 50"):
        Party().tap(HOST, "set_option", key="chems", option="call_sips", value=value)


def test_the_tally_runs_across_games_and_a_rematch_keeps_the_seats():
    party = Party(4)
    party.tap(HOST, "set_option", key="chems", option="points", value="1")
    party.tap(HOST, "set_option", key="chems", option="call_sips", value="3")
    deals.start_chems(party)
    deals.call(party, "A", "chems")
    party.wait(2)
    party.join("late")
    party.tap(HOST, "rematch")
    assert (party.seated, party.state.points) == (list("ABCD"), (0, 0))
    party.tap(HOST, "end")
    party.tap(HOST, "start", key="cheat")
    assert party.sips == {"A": 3, "C": 3}


def test_a_corrected_tally_never_goes_below_zero():
    party = deals.chems(4)
    deals.call(party, "A", "chems")
    party.wait(2)
    with pytest.raises(Refused, match="whole number"):
        party.tap(HOST, "correct_tally", player=1, total="-4")
    party.tap(HOST, "correct_tally", player=1, total="4")
    party.tap(HOST, "void", call=1)
    assert party.sips == {}


def test_a_tap_from_the_last_game_never_lands_on_the_next():
    party = deals.chems(4)
    party.tap(HOST, "end")
    deals.start_chems(party)
    for name, verb, args in [("A", "call", {"round": 1, "shout": "chems"}), (HOST, "end", {})]:
        with pytest.raises(Refused, match="Too late"):
            party.tap(name, verb, game=1, **args)


def test_a_locked_or_full_room_takes_no_guests():
    party = Party([f"guest {number}" for number in range(39)])
    party.tap(HOST, "lock", locked=True)
    with pytest.raises(Refused, match="locked"):
        party.join("Ana")
    party.tap(HOST, "lock", locked=False)
    party.join("Ana")
    with pytest.raises(Refused, match="holds 40"):
        party.join("Sam")


def test_a_co_host_cannot_remove_hosts_delete_the_room_or_make_a_full_host():
    party = Party(4)
    party.tap(HOST, "make_host", player=1)
    party.mark("B", rights=Rights.COHOST)
    for verb in ("remove", "unmake_host", "delete_room"):
        with pytest.raises(Refused, match="host"):
            party.tap("B", verb, player=1)
    party.tap("B", "make_host", player=3)
    assert party.device("C").rights is Rights.COHOST
