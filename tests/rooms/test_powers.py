"""Who may do what: strangers, watchers, seats, the dealer, co-hosts and hosts."""

import pytest

from partygames.games.contract import Power
from partygames.games.registry import GAMES
from partygames.rooms import taps
from partygames.rooms.state import Part, Rights
from tests.support import deals
from tests.support.frames import whole
from tests.support.party import HOST, Party, Refused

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


def test_a_co_host_cannot_remove_hosts_delete_the_room_or_make_a_full_host():
    party = Party(4)
    party.tap(HOST, "make_host", player=1)
    party.mark("B", rights=Rights.COHOST)
    for verb in ("remove", "unmake_host", "delete_room"):
        with pytest.raises(Refused, match="host"):
            party.tap("B", verb, player=1)
    party.tap("B", "make_host", player=3)
    assert party.device("C").rights is Rights.COHOST


@pytest.mark.parametrize("verb", sorted(OPEN_TO_GUESTS - {"withdraw"}))
def test_a_stranger_must_join_before_doing_what_any_guest_may(verb):
    with pytest.raises(Refused, match="Join the room first"):
        deals.cheat().tap("stranger", verb)


def test_only_a_dealer_who_is_sitting_out_may_sweep():
    party = Party(4)
    party.tap(HOST, "set_part", player=4, part="watches")
    party.join("E")
    deals.start_chems(party)
    with pytest.raises(Refused, match="Only the dealer"):
        party.tap("D", "sweep", row=1)
    # As when the dealer has been handed a seat.
    party.write(lambda draft: draft.put_player(draft.guest(1), part=Part.DEALS))
    with pytest.raises(Refused, match="Only the dealer"):
        party.tap("A", "sweep", row=1)


@pytest.mark.parametrize(
    "verb", ["unmake_host", "delete_room", "set_wifi", "forget_wifi", "approve_table"]
)
def test_a_co_host_lacks_a_full_hosts_powers(verb):
    party = Party(2)
    party.mark("B", rights=Rights.COHOST)
    with pytest.raises(Refused, match="Only a full host"):
        party.tap("B", verb)


def test_a_co_host_cannot_demote_a_host_by_making_them_one():
    party = Party(2)
    party.tap(HOST, "make_host", player=1)
    party.mark("B", rights=Rights.COHOST)
    party.tap("B", "make_host", player=1)
    assert party.device("A").rights is Rights.HOST


@pytest.mark.parametrize("verb", ["remove", "unmake_host"])
def test_a_host_cannot_lock_themselves_out(verb):
    party = Party(2)
    party.tap(HOST, "make_host", player=1)
    with pytest.raises(Refused, match="Ask another host"):
        party.tap("A", verb, player=1)


def test_a_host_who_is_removed_stops_being_one():
    party = Party(2)
    party.tap(HOST, "make_host", player=1)
    party.tap(HOST, "remove", player=1)
    with pytest.raises(Refused, match="Only a host"):
        party.tap("A", "lock", locked=True)


def test_a_seated_player_steps_up_only_once_no_host_is_here_and_only_to_co_host():
    party = deals.cheat()
    party.join("watcher")
    with pytest.raises(Refused, match="once no host"):
        party.tap("A", "step_up")
    party.write(lambda draft: draft.change(hostless=True))
    with pytest.raises(Refused, match="once no host"):
        party.tap("watcher", "step_up")
    party.tap("A", "step_up")
    assert (party.device("A").rights, party.room.hostless) == (Rights.COHOST, False)


def test_a_game_that_paused_itself_is_resumed_by_a_player_but_not_a_watcher():
    party = deals.chems(4)
    party.join("watcher")
    party.wait(120)
    with pytest.raises(Refused, match="Only a host"):
        party.tap("watcher", "resume")
    party.tap("A", "resume")
    assert not party.room.match.paused


@pytest.mark.parametrize(("verb", "args"), [("start", {"key": "chems"}), ("rematch", {})])
def test_starting_a_game_never_ends_one_that_is_going_on(verb, args):
    with pytest.raises(Refused, match="End it first"):
        deals.cheat().tap(HOST, verb, **args)


def test_a_guests_phone_is_sent_no_host_controls():
    party = deals.cheat()
    party.tap(HOST, "make_host", player=1)
    assert ['data-tap="pause"' in whole(party, "phone", name) for name in "AB"] == [True, False]


@pytest.mark.django_db
def test_one_devices_tap_id_cannot_use_up_anothers():
    party = deals.cheat(stored=True)
    party.tap("A", "pass", tap_id="same", turn=1)
    party.tap("B", "pass", tap_id="same", turn=2)
    assert party.state.turn == 3
