"""How the cards of Chems move at the edges: races, stale taps, sweeps and a short stock."""

import pytest

from partygames.games.cards import DECK
from tests.support.deals import call, chems, discard, start_chems, take
from tests.support.kits import KITS
from tests.support.looking import table
from tests.support.party import HOST, Party, Refused

SPADES, HEARTS, KINGS = "2S 3S 4S 5S", "2H 3H 4H 5H", "KS KH KD KC"


def test_a_card_can_be_moved_to_either_end_of_a_hand():
    party = chems(4, A=SPADES)
    party.tap("A", "arrange", round=1, card="4S", to=0)
    party.tap("A", "arrange", round=1, card="2S", to=3)
    assert party.hand("A") == ("4S", "3S", "5S", "2S")


@pytest.mark.parametrize(("card", "to"), [("KS", 1), ("2S", -1), ("2S", 4)])
def test_only_your_own_card_can_be_moved_and_only_within_your_hand(card, to):
    party = chems(4, A=SPADES)
    with pytest.raises(Refused, match="isn't in your hand"):
        party.tap("A", "arrange", round=1, card=card, to=to)


def test_sorting_goes_by_rank_and_leaves_the_gap_last():
    party = chems(4, B="KS 3D 10H AC")
    discard(party, "B", "3D")
    party.tap("B", "sort", round=1)
    assert party.hand("B") == ("AC", "10H", "KS", None)


def test_only_your_own_card_can_be_discarded():
    party = chems(4, A=SPADES, B=HEARTS)
    with pytest.raises(Refused, match="isn't in your hand"):
        discard(party, "A", "2H")


def test_the_loser_of_a_race_is_told_who_won_it_and_picks_again():
    party = chems(4, A=SPADES, B=HEARTS, row=KINGS)
    discard(party, "A", "2S")
    discard(party, "B", "2H")
    take(party, "B", "KS")
    with pytest.raises(Refused, match="B got there first"):
        take(party, "A", "KS")
    take(party, "A", "KH")
    assert party.hand("A") == ("KH", "3S", "4S", "5S")


def test_the_saved_state_does_not_grow_however_often_a_card_changes_hands():
    party = chems(4, A=SPADES)
    for _ in range(20):
        discard(party, "A", "2S")
        take(party, "A", "2S")
    assert party.state.taken_by == (("2S", 0),)


def test_a_new_row_does_not_say_who_took_a_card_from_the_last():
    party = chems(4, A=SPADES, B=HEARTS, row=KINGS)
    discard(party, "B", "2H")
    take(party, "B", "KS")
    party.tap(HOST, "sweep", row=1)
    party.wait(5)
    assert table(party).last_move is None
    discard(party, "A", "2S")
    with pytest.raises(Refused, match="isn't in the row"):
        take(party, "A", "KS")


@pytest.mark.parametrize("seed", range(12))
def test_a_random_card_at_a_sweep_is_never_a_discard_that_someone_is_owed(seed):
    party = Party(4, seed)
    start_chems(party, KINGS, A=SPADES, B=HEARTS, C="2D 3D 4D 5D", D="2C 3C 4C 5C")
    for name, card in zip("ABCD", ("2S", "2H", "2D", "2C"), strict=True):
        discard(party, name, card)
    take(party, "C", "2S")
    party.tap(HOST, "sweep", row=1)
    assert (party.hand("B")[0], party.hand("D")[0]) == ("2H", "2C")


def test_a_tap_meant_for_a_swept_row_or_a_finished_round_is_too_late():
    party = chems(4)
    party.tap(HOST, "redeal", round=1)
    party.wait(3)
    with pytest.raises(Refused, match="that row is gone"):
        party.tap("A", "done", row=1)
    with pytest.raises(Refused, match="Too late"):
        party.tap("A", "call", round=1, shout="chems")


def test_nobody_calls_before_the_deal_and_ready_cannot_end_a_round():
    party = Party(4)
    party.tap(HOST, "start", key="chems")
    with pytest.raises(Refused, match="Wait for the deal"):
        call(party, "A", "chems")
    party.tap(HOST, "next_round", round=0)
    for name, verb in (("A", "ready"), (HOST, "next_round")):
        with pytest.raises(Refused, match="Too late"):
            party.tap(name, verb, round=1)


def test_the_stock_is_used_to_its_last_card_and_no_card_is_lost_or_doubled():
    # Ten hands leave three rows' worth.
    party = chems(10)
    for row in range(1, 6):
        party.tap(HOST, "sweep", row=row)
        party.wait(5)
        assert KITS["chems"].cards(party.state) == DECK
        assert len(party.state.swept) == 4 * (row % 3)
    party.tap(HOST, "redeal", round=1)
    assert KITS["chems"].cards(party.state) == DECK


def test_a_sweeps_sip_is_asked_for_only_until_the_next_row():
    party = chems(4)
    party.tap(HOST, "sweep", row=1)
    assert party.room.match.game.rules.is_drinking(party.state)
    party.wait(5)
    assert not party.room.match.game.rules.is_drinking(party.state)


def test_a_deal_is_no_sweep_even_straight_after_one():
    party = chems(4)
    party.tap(HOST, "sweep", row=1)
    party.tap(HOST, "redeal", round=1)
    assert not party.room.match.game.rules.is_drinking(party.state)
    party.wait(3)
    assert any(table(party).row)


def test_no_card_moves_while_anyone_can_take_and_then_the_row_is_four_again():
    party = chems(4, A=SPADES, B=HEARTS, row=KINGS)
    discard(party, "A", "2S")
    discard(party, "B", "2H")
    take(party, "A", "KH")
    assert party.state.row == ("KS", None, "KD", "KC", "2S", "2H", None, None)
    discard(party, "A", "3S")
    take(party, "B", "KC")
    assert party.state.row == ("KS", "3S", "KD", None, "2S", "2H", None, None)
    take(party, "A", "2S")
    assert party.state.row == ("KS", "3S", "KD", "2H", None, None, None, None)
