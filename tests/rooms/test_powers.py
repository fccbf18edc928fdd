"""Who may do what: strangers, watchers, seats, the dealer, co-hosts and hosts."""

import copy
from dataclasses import replace

import pytest

from partygames.games.registry import GAMES
from partygames.rooms.commands import taps
from partygames.rooms.state import Part, Rights
from tests.support import deals
from tests.support.frames import whole
from tests.support.party import HOST, Party, Refused, words
from tests.support.verbs import EVERYONE, GAME_VERBS, OPEN_TO_GUESTS, ROOM_VERBS, SAM, STRANGER


def cases(owners):
    listed = [
        pytest.param(verb, use, id=f"{owner}-{verb}")
        for owner, uses in owners.items()
        for verb, use in uses.items()
    ]
    return pytest.mark.parametrize(("verb", "use"), listed)


every_verb, every_game_verb = cases({"room": ROOM_VERBS, **GAME_VERBS}), cases(GAME_VERBS)


def refusal(party, use, name, verb, **envelope):
    """In words, or "" if the tap counts. The party is left as it was."""
    try:
        use.make(copy.copy(party), name, verb, **envelope)
    except Refused as refused:
        return str(refused)
    return ""


def test_every_verb_is_listed_here_with_who_may_use_it():
    assert set(taps.ROOM_ACTIONS) == set(ROOM_VERBS)
    verbs = {key: {action.verb for action in game.rules.actions} for key, game in GAMES.items()}
    assert verbs == {key: set(uses) for key, uses in GAME_VERBS.items()}


@every_verb
def test_a_verb_works_for_those_who_may_use_it_and_nobody_else(verb, use):
    party = use.stage()
    told = {name: refusal(party, use, name, verb) for name in EVERYONE}
    assert {name for name in told if not told[name]} == use.who, told


@pytest.mark.parametrize("name", [SAM, STRANGER])
def test_only_hosts_use_host_powers(name):
    for key, uses in GAME_VERBS.items():
        for verb, use in (ROOM_VERBS | uses).items():
            if HOST in use.who and verb not in OPEN_TO_GUESTS:
                party = Party([SAM, "B", "C", "D"])
                party.tap(HOST, "start", key=key)
                with pytest.raises(Refused, match=r"Only .*host"):
                    party.tap(name, verb)


@every_verb
def test_a_power_is_announced_with_who_used_it_and_a_private_tap_is_not(verb, use):
    party = use.stage()
    party.write(lambda edit: edit.put(replace(edit.room, announcement=None)), timers_run=False)
    use.make(party, use.somebody, verb)
    said = party.room.announcement
    assert bool(said) == use.announced
    assert not said or use.somebody in words(said.message)


@every_verb
def test_a_tap_about_a_game_is_too_late_once_another_has_started(verb, use):
    party = use.stage()
    told = refusal(party, use, use.somebody, verb, game=party.room.match_count - 1)
    assert told == "" if use.outlives_a_game else "Too late" in told


@every_game_verb
def test_a_pause_stops_every_move_but_a_hosts_repairs(verb, use):
    party = use.stage()
    party.tap(HOST, "pause")
    told = refusal(party, use, use.somebody, verb)
    assert told == "" if use.while_paused else "paused" in told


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


@pytest.mark.parametrize("verb", sorted(OPEN_TO_GUESTS))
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
    party.write(lambda edit: edit.put(replace(edit.guest(1), part=Part.DEALS)))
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
    party.write(lambda edit: edit.put(replace(edit.room, hostless=True)))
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
