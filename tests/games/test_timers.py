"""Which timers a slow table stretches or does without, and what starts them afresh."""

import pytest

from tests.support import deals
from tests.support.looking import offers, table
from tests.support.party import HOST

# A timer that leaves time to look must still run out, so switching timers off only slows it.
GENTLE = pytest.mark.parametrize("pace", ["slow", "off"])


def paced(pace, key, names=4, **options):
    party = deals.ruled(key, names, **options)
    party.tap(HOST, "set_pace", pace=pace)
    return party


def happens_after(party, seconds, happened):
    party.wait(seconds - 0.001)
    assert not happened()
    party.wait(0.001)
    assert happened()


@GENTLE
def test_a_slow_table_has_longer_to_call_cheat_and_to_see_the_cards(pace):
    party = paced(pace, "cheat")
    deals.start_cheat(party, A="9D 5C")
    deals.lay(party, "A", "9D")
    happens_after(party, 7.5, lambda: offers(party, "B", "pass"))
    party.tap("C", "call", play=1)
    happens_after(party, 0.15 + 1.2, lambda: table(party).reveal)
    happens_after(party, 10, lambda: offers(party, "B", "pass"))


@GENTLE
def test_a_slow_table_has_longer_between_rows_and_to_see_a_gesture(pace):
    party = paced(pace, "chems", gestures=1)
    deals.start_chems(party)
    party.tap("A", "gesture", round=1, gesture=1)
    happens_after(party, 5, lambda: not table(party).places[0].gesture)
    for name in "ABCD":
        party.tap(name, "done", row=1)
    happens_after(party, 7.5, lambda: party.sips)
    happens_after(party, 12.5, lambda: any(table(party).row))


def test_with_the_timers_off_no_turn_runs_out_and_no_dealer_is_impatient():
    cheat, chems = paced("off", "cheat", turn_timer=20), paced("off", "chems", impatient=1)
    deals.start_cheat(cheat)
    deals.start_chems(chems)
    cheat.wait(3600)
    chems.wait(3600)
    assert (table(cheat).turn, table(chems).row_number) == (1, 1)


@GENTLE
def test_a_bot_slows_down_with_the_table_and_still_plays(pace):
    def thinking_ms(pace):
        party = paced(pace, "cheat", names=0).add_bots(1)
        for name in "BC":
            party.join(name)
        deals.start_cheat(party)
        began = party.now
        party.skip_ahead()
        assert table(party).turn == 2
        return party.now - began

    assert thinking_ms(pace) == pytest.approx(2.5 * thinking_ms("normal"), abs=3)


def test_the_call_button_rests_afresh_for_each_play_however_fast_they_come():
    party = paced("normal", "cheat", wait=0)
    deals.start_cheat(party)
    for name in "ABC":
        party.wait(0.5)
        deals.lay(party, name, party.hand(name)[0])
    happens_after(party, 0.7, lambda: offers(party, "A", "call"))


def test_a_turns_time_starts_only_once_the_wait_is_over():
    party = paced("normal", "cheat", turn_timer=20)
    deals.start_cheat(party, A="9D 5C")
    deals.lay(party, "A", "9D")
    happens_after(party, 3 + 20, lambda: table(party).turn == 3)


def test_a_bot_is_never_timed_out_and_its_moves_do_not_keep_a_deserted_table_going():
    party = paced("normal", "cheat", names=3, turn_timer=1).add_bots(1)
    deals.start_cheat(party, Chip="4S 4H 9D 9H 9C")
    party.stack(seat=2, rank="3")
    party.wait(3600)
    # C, A and B have each run out of time once, and the bot has laid its fours in between.
    assert (party.room.match.paused, table(party).turn) == ("idle", 5)
    assert party.state.pile[:2] == ("4S", "4H")


def test_a_removed_player_is_no_part_of_the_lap_that_pauses_a_game():
    party = paced("normal", "cheat", turn_timer=20)
    deals.start_cheat(party)
    party.tap(HOST, "remove", player=party.number("D"))
    happens_after(party, 3 * 20, lambda: party.room.match.paused)


def test_each_empty_seat_in_a_row_is_shown_for_its_own_moment():
    party = deals.cheat(5)
    for name in "AB":
        party.tap(HOST, "remove", player=party.number(name))
    party.wait(1.5)
    party.tap(HOST, "skip", turn=1)
    happens_after(party, 2, lambda: table(party).up.name == "C")


def test_a_take_restarts_the_quiet_time_even_once_all_are_done():
    party = deals.chems(4, A="2S 3S 4S 5S")
    deals.discard(party, "A", "2S")
    for name in "ABCD":
        party.tap(name, "done", row=1)
    party.wait(2)
    deals.take(party, "A", "2S")
    happens_after(party, 3, lambda: party.sips)


def test_a_redeal_restarts_the_countdown():
    party = deals.chems(4)
    party.tap(HOST, "redeal", round=1)
    party.wait(2)
    party.tap(HOST, "redeal", round=2)
    happens_after(party, 3, lambda: any(table(party).row))


def test_any_tap_means_four_more_untouched_rows_before_a_pause():
    party = deals.chems(4)
    party.wait(2 * 15)
    party.tap("A", "sort", round=1)
    party.wait(3600)
    # The third row saw the tap, so the pause comes instead of the seventh's sweep.
    assert (party.room.match.paused, table(party).row_number) == ("idle", 7)
    party.tap("A", "resume")
    party.wait(3600)
    assert (party.room.match.paused, table(party).row_number) == ("idle", 11)
