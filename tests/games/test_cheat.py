"""Cheat. A, B, C and D sit clockwise, and D dealt."""

from random import Random

import pytest

from partygames.games.cards import RANKS
from partygames.games.cheat import CHEAT
from partygames.games.cheat.state import Options
from partygames.games.contract import Context, Person
from tests.support.deals import cheat, lay
from tests.support.looking import table
from tests.support.party import HOST, Party, Refused

TIE, SUSPENSE, REVEAL = 0.15, 1.2, 4


def challenge(party, name):
    party.tap(name, "call", play=party.state.play.turn)
    party.wait(TIE + SUSPENSE + REVEAL)


def up(party):
    return party.seated[party.state.seat], party.state.rank


def challenger(party):
    return party.seated[party.state.challenge.challenger]


def test_whoever_doubts_a_true_play_takes_it():
    party = cheat(A="AS AH 5C", C="KS")
    lay(party, "A", "AS AH")
    challenge(party, "C")
    assert (party.hand("A"), party.hand("C")) == (("5C",), ("AS", "AH", "KS"))
    assert up(party) == ("B", "2")


def test_one_false_card_makes_a_lie():
    party = cheat(A="AS 9D 5C", C="KS")
    lay(party, "A", "AS 9D")
    challenge(party, "C")
    assert (party.hand("A"), party.hand("C")) == (("AS", "5C", "9D"), ("KS",))
    assert up(party) == ("B", "2")


def test_a_pass_moves_the_rank_on_but_does_not_cover_a_play():
    party = cheat(A="9D 5C")
    lay(party, "A", "9D")
    party.wait(3)
    party.tap("B", "pass", turn=2)
    challenge(party, "D")
    assert party.hand("A") == ("5C", "9D")
    assert up(party) == ("C", "3")


def test_a_call_on_a_covered_play_is_too_late_and_spares_the_new_one():
    party = cheat(A="9D 5C", B="2C 6C")
    lay(party, "A", "9D")
    party.wait(3)
    lay(party, "B", "2C")
    with pytest.raises(Refused, match="Too late"):
        party.tap("C", "call", play=1)
    party.wait(10)
    assert (party.state.challenge, party.state.pile) == (None, ("9D", "2C"))


@pytest.fixture
def b_has_laid():
    party = cheat(B="2C 6C")
    party.tap("A", "pass", turn=1)
    lay(party, "B", "2C")
    return party


def test_of_calls_at_the_same_moment_the_nearest_on_the_left_counts(b_has_laid):
    party, before = b_has_laid, table(b_has_laid)
    hand = party.hand("A")
    party.tap("A", "call", play=2)
    party.wait(0.1)
    party.tap("D", "call", play=2)
    assert table(party) == before
    party.wait(0.05)
    assert challenger(party) == "D"
    party.wait(10)
    assert party.hand("A") == hand


def test_left_is_counted_from_whoever_laid_the_cards(b_has_laid):
    party = b_has_laid
    for name in "DAC":
        party.tap(name, "call", play=2)
    party.wait(TIE)
    assert challenger(party) == "C"


def test_a_later_caller_is_told_who_was_first(b_has_laid):
    party = b_has_laid
    party.tap("A", "call", play=2)
    party.wait(0.4)
    with pytest.raises(Refused, match="A was first"):
        party.tap("D", "call", play=2)
    assert challenger(party) == "A"


def test_a_true_last_card_wins_when_called():
    party = cheat(A="AS", B="KS")
    lay(party, "A", "AS")
    challenge(party, "B")
    assert (party.state.winner, party.hand("B")) == (0, ("AS", "KS"))


@pytest.mark.parametrize(
    ("players", "sizes"), [(5, [11, 11, 10, 10, 10]), (6, [9] * 4 + [8] * 2), (7, [15] * 6 + [14])]
)
def test_all_cards_are_dealt_starting_left_of_the_dealer(players, sizes):
    people = tuple(Person(seat, "") for seat in range(players))
    for dealer in range(players):
        state = CHEAT.rules.start(dealer, Context(people, Options(), Random(1))).state
        first = (dealer + 1) % players
        assert [len(state.hands[(first + n) % players]) for n in range(players)] == sizes
        assert (state.seat, state.rank) == (first, "A")


def test_the_first_dealer_is_random_and_the_deal_moves_left():
    firsts = set()
    for seed in range(20):
        party = Party(4, seed)
        party.tap(HOST, "start", key="cheat")
        firsts.add(first := party.state.seat)
        party.tap(HOST, "end")
        party.tap(HOST, "start", key="cheat")
        assert party.state.seat == (first + 1) % 4
    assert firsts == {0, 1, 2, 3}


def test_aces_follow_kings():
    party, ranks = cheat(), []
    for turn in range(1, 15):
        name, rank = up(party)
        ranks.append(rank)
        party.tap(name, "pass", turn=turn)
    assert ranks == [*RANKS, "A"]


@pytest.mark.parametrize("cards", ["", "AS AH AD AC 2S", "KS", "AS AS", "ZZ"])
def test_only_one_to_four_of_your_own_cards_can_be_laid(cards):
    party = cheat(A="AS AH AD AC 2S")
    before = party.state
    with pytest.raises(Refused, match=r"one to four|aren't in your hand"):
        lay(party, "A", cards)
    assert party.state == before


def test_nobody_plays_out_of_turn_or_calls_their_own_play():
    party = cheat(A="AS 5C", B="2C")
    with pytest.raises(Refused, match="isn't your turn"):
        lay(party, "B", "2C")
    lay(party, "A", "AS")
    with pytest.raises(Refused, match="your own play"):
        party.tap("A", "call", play=1)


@pytest.mark.parametrize(("players", "seconds"), [(6, 3), (7, 5)])
def test_the_next_player_waits_so_that_a_lie_cannot_be_buried(players, seconds):
    party = cheat(players, A="9D 5C")
    lay(party, "A", "9D")
    party.wait(seconds - 0.001)
    with pytest.raises(Refused, match="Hold on"):
        party.tap("B", "pass", turn=2)
    party.wait(0.001)
    party.tap("B", "pass", turn=2)
    assert up(party) == ("C", "3")


def test_the_call_button_rests_when_one_claim_replaces_another():
    party = cheat(A="9D 5C", B="2C 6C")
    lay(party, "A", "9D")
    party.wait(3)
    lay(party, "B", "2C")
    party.wait(0.699)
    with pytest.raises(Refused, match="new play"):
        party.tap("C", "call", play=2)
    party.wait(0.001)
    party.tap("C", "call", play=2)
    party.wait(TIE + SUSPENSE)
    assert table(party).reveal.cards == ("2C",)
    assert table(party).reveal.taken == 2


def test_play_waits_during_a_reveal_and_a_play_is_challenged_once():
    party = cheat(A="9D 5C")
    lay(party, "A", "9D")
    party.tap("C", "call", play=1)
    party.wait(TIE + SUSPENSE + REVEAL - 0.001)
    with pytest.raises(Refused, match="someone called"):
        party.tap("B", "pass", turn=2)
    party.wait(0.001)
    with pytest.raises(Refused, match="Too late"):
        party.tap("D", "call", play=1)


def test_a_last_play_stays_open_for_eight_seconds():
    party = cheat(A="9D")
    lay(party, "A", "9D")
    party.wait(7.999)
    with pytest.raises(Refused):
        party.tap("B", "pass", turn=2)
    assert party.state.winner is None
    party.wait(0.001)
    assert party.state.winner == 0


def test_a_call_in_the_last_instant_beats_the_window_and_a_false_last_play_goes_on():
    party = cheat(A="9D")
    lay(party, "A", "9D")
    party.wait(7.99)
    challenge(party, "C")
    assert (party.state.winner, party.hand("A"), up(party)) == (None, ("9D",), ("B", "2"))


def test_a_last_play_wins_once_everyone_lets_it_go():
    party = cheat(A="9D")
    lay(party, "A", "9D")
    for name in "BCD":
        assert party.state.winner is None
        party.tap(name, "let_go", play=1)
    assert party.state.winner == 0
