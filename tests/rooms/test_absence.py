"""Someone leaves at the worst moment, and there is always a way on."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from partygames.games.cards import DECK
from partygames.rooms import lifetime, models, notes, presence, rescue
from partygames.rooms.state import Rights
from tests.support import deals
from tests.support.frames import whole
from tests.support.kits import KITS
from tests.support.party import HOST, Party, Refused, words


def ask(party, phone, name):
    party.write(partial(rescue.ask, key=party.key(phone), player=party.number(name)))
    return party.device(phone).digits


def note(party, seat):
    return notes.note_for(party.room.match, seat)


@pytest.mark.django_db
def test_twenty_seconds_of_silence_is_away_and_a_minute_leaves_no_host():
    party = Party(2, stored=True)
    since = party.now = party.now + 1000

    def after(seconds):
        party.now = since + seconds * 1000
        heard = {party.key("A"): party.now}
        party.write(partial(presence.pulse, heard=heard, listening_since_ms=since))
        return party.device("A").away, party.device("B").away, party.room.hostless

    assert after(19.9) == (False, False, False)
    assert after(20) == after(59.9) == (False, True, False)
    assert after(60) == (False, True, True)


def test_away_waives_done_but_never_ready():
    party = Party(4)
    party.tap(HOST, "start", key="chems")
    party.mark("D", away=True)
    for name in "ABC":
        party.tap(name, "ready", round=0)
    party.wait(3600)
    assert party.state.round == 0
    party.tap(HOST, "next_round", round=0)
    party.wait(3)
    for name in "ABC":
        party.tap(name, "done", row=1)
    party.wait(3)
    assert party.state.after_sweep


def test_away_waives_let_it_go():
    party = deals.cheat(A="9D")
    party.mark("D", away=True)
    deals.lay(party, "A", "9D")
    for name in "BC":
        party.tap(name, "let_go", play=1)
    assert party.state.winner == 0


def test_the_host_skips_a_turn_and_a_removed_player_passes_by_themselves():
    party = deals.cheat()
    party.tap(HOST, "skip", turn=1)
    party.tap(HOST, "remove", player=party.number("B"))
    party.wait(2)
    assert (party.seated[party.state.seat], KITS["cheat"].cards(party.state)) == ("C", DECK)


def test_someone_who_leaves_mid_exchange_gets_their_card_back():
    party = deals.chems(4, A="2S 3S 4S 5S")
    deals.discard(party, "A", "2S")
    party.mark("A", away=True)
    party.wait(10)
    assert party.hand("A") == ("2S", "3S", "4S", "5S")


def test_a_huddle_does_not_wait_for_someone_who_was_removed():
    party = Party(4)
    party.tap(HOST, "start", key="chems")
    for name in "ABC":
        party.tap(name, "ready", round=0)
    party.tap(HOST, "remove", player=party.number("D"))
    party.wait(0)
    assert party.state.round == 1


def test_only_whoever_holds_up_the_table_is_nudged_and_not_twice_running():
    party = deals.cheat()
    party.wait(10)
    with pytest.raises(Refused, match="Nobody is waiting for C"):
        party.tap("B", "nudge", player=3)
    party.tap("B", "nudge", player=1)
    assert "nudged" in whole(party, "phone", "A")
    with pytest.raises(Refused, match="a moment"):
        party.tap("C", "nudge", player=1)


@pytest.fixture
def a_is_away():
    party = Party(4)
    party.tap(HOST, "start", key="chems")
    party.tap("A", "write_note", text="wink")
    party.tap(HOST, "next_round", round=0)
    party.tap(HOST, "make_host", player=1)
    party.mark("A", away=True)
    return party


def test_a_seat_that_is_here_cannot_be_asked_for_or_given_away(a_is_away):
    party = a_is_away
    party.join("W")
    with pytest.raises(Refused, match="B is here"):
        ask(party, "new", "B")
    with pytest.raises(Refused, match="B is here"):
        party.tap(HOST, "give_seat", seat=1, player=party.number("W"))
    with pytest.raises(Refused, match="already have a place"):
        ask(party, "B", "A")


def test_a_rescue_needs_the_digits_that_only_the_new_phone_shows(a_is_away):
    party = a_is_away
    digits, other = ask(party, "new", "A"), ask(party, "thief", "A")
    assert f">{digits}<" in whole(party, "phone", "new")
    assert "data-card" not in whole(party, "phone", "new")
    assert digits not in whole(party, "host", HOST) + whole(party, "table", "tv")
    for name, typed in [(HOST, "0000"), (HOST, ""), ("B", digits), ("thief", other)]:
        with pytest.raises(Refused):
            party.tap(name, "approve", player=1, digits=typed)
    party.tap(HOST, "approve", player=1, digits=digits)
    assert (party.device("new").player, party.device("new").rights) == (1, Rights.NONE)
    assert (party.device("A").player, party.device("thief")) == (None, None)
    assert words(party.room.announcement.message) == "The host moved A to a new phone."


def test_the_seats_own_device_returning_cancels_the_request(a_is_away):
    party = a_is_away
    digits = ask(party, "new", "A")
    party.write(partial(presence.returned, key=party.key("A")))
    with pytest.raises(Refused, match="no such request"):
        party.tap(HOST, "approve", player=1, digits=digits)


def test_with_no_host_here_a_player_approves_but_a_watcher_cannot(a_is_away):
    party = a_is_away
    party.join("W")
    party.mark(HOST, away=True)
    digits = ask(party, "new", "A")
    with pytest.raises(Refused):
        party.tap("W", "approve", player=1, digits=digits)
    party.tap("B", "approve", player=1, digits=digits)
    assert party.device("new").player == 1


def test_a_host_cannot_approve_their_own_request(a_is_away):
    with pytest.raises(Refused):
        a_is_away.tap(HOST, "approve", player=1, digits=ask(a_is_away, HOST, "A"))


@pytest.mark.parametrize("how", ["rescue", "handover"])
def test_the_note_stays_hidden_from_a_new_holder_until_the_partner_agrees(a_is_away, how):
    party, hand = a_is_away, a_is_away.hand("A")
    if how == "rescue":
        party.tap(HOST, "approve", player=1, digits=ask(party, "new", "A"))
    else:
        party.join("new")
        party.tap(HOST, "give_seat", seat=0, player=party.number("new"))
    screen = whole(party, "phone", "new")
    assert f'data-card="{hand[0]}"' in screen
    assert "wink" not in screen
    for name in ("new", "B"):
        with pytest.raises(Refused):
            party.tap(name, "share_note")
    party.tap("C", "share_note")
    assert "wink" in whole(party, "phone", "new")


def test_with_both_partners_replaced_the_note_is_gone(a_is_away):
    party = a_is_away
    party.mark("C", away=True)
    for phone, name in (("one", "A"), ("two", "C")):
        party.tap(HOST, "approve", player=party.number(name), digits=ask(party, phone, name))
    assert (note(party, 0).text, note(party, 2).text) == ("", "")


@pytest.mark.django_db
def test_rooms_idle_for_seven_days_are_deleted():
    old, recent = deals.chems(4, stored=True), Party(["Sam"], stored=True)
    for party, hours in ((old, 169), (recent, 167)):
        idle_since = timezone.now() - timedelta(hours=hours)
        models.Room.objects.filter(code=party.code).update(active_at=idle_since)
    lifetime.delete_idle_rooms()
    assert list(models.Player.objects.values_list("name", flat=True)) == ["Sam"]
    assert not models.SignalNote.objects.exists()
