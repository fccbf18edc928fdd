"""What a Cheat bot makes of a position. A, B, C and D sit clockwise, and A is to lay aces."""

import pytest

from partygames.games.cheat.actions import Call, Pass
from partygames.games.cheat.odds import Odds
from tests.support.deals import cheat, lay, play_out, ruled, start_cheat
from tests.support.looking import table
from tests.support.party import Party
from tests.support.understudy import Understudy, choices, understudies

LEVELS = pytest.mark.parametrize("level", ["easy", "sharp"])


def play(party, name, cards, rank=None, caller=None):
    """Given a rank, the turn is first moved to that player on that rank."""
    if rank:
        party.stack(seat=party.seated.index(name), rank=rank)
    play_out(party, name, cards, caller)


def laid(party, level="sharp"):
    return {" ".join(sorted(choice.cards)) for choice in choices(party, "A", level)}


def odds(party, rank):
    return Odds(Understudy(party, "A").memory, table(party), party.view("A"), rank)


@LEVELS
@pytest.mark.parametrize(("holds", "calls"), [("AS AH AD AC", True), ("KS KH", False)])
def test_a_bot_looks_once_at_a_play_out_of_turn_and_calls_what_it_disproves(level, holds, calls):
    party = Party(3).add_bots(1, level)
    start_cheat(party, Chip=holds, A="9D 9C 9H 5C 5D")
    lay(party, "A", "9D")
    party.wait(10)
    assert party.state.pile == (() if calls else ("9D",))
    assert party.room.match.deadlines == ()


def test_a_bot_that_trusted_one_play_still_looks_at_the_next():
    party = Party(3).add_bots(1)
    start_cheat(party, Chip="2S 2H 2D 2C", A="AS 5C", B="9D 9C")
    play(party, "A", "AS")
    play(party, "B", "9D")
    assert party.hand("B") == ("AS", "9D", "9C")


def test_a_bot_that_calls_on_its_own_turn_still_takes_the_turn():
    party = Party(3).add_bots(1)
    party.options("cheat", wait=0)
    start_cheat(party, Chip="AS AH AD AC 2S", C="9D 9C")
    play(party, "C", "9D", rank="A")
    party.wait(10)
    assert (party.hand("C"), table(party).up.name) == (("9D", "9C"), "A")


@LEVELS
def test_a_bot_always_calls_a_last_play(level):
    party = cheat(A="AS")
    lay(party, "A", "AS")
    assert set(choices(party, "C", level)) == {Call(1)}


@pytest.mark.parametrize(("holds", "calls"), [("AS AH AD", [200]), ("AS AH", range(8, 32))])
def test_an_easy_bot_always_calls_two_aces_if_it_holds_three_and_else_now_and_then(holds, calls):
    party = cheat(A="9D 9C 5C", C=holds)
    lay(party, "A", "9D 9C")
    assert choices(party, "C", "easy", count=200).count(Call(1)) in calls


def test_an_easy_bot_calls_a_big_claim_on_a_hunch_rarely_and_never_on_second_thoughts():
    party = cheat(A="9D 9C 9H 5C", C="KS")
    lay(party, "A", "9D 9C 9H")
    bots = understudies(party, "C", "easy", count=200)
    trusting = [bot for bot in bots if bot.look() is None]
    assert len(bots) / 2 < len(trusting) < len(bots)
    assert {bot.look() for bot in trusting} == {None}


def test_an_easy_bot_lays_what_it_has_or_else_one_card_and_thinks_ahead_when_nearly_out():
    assert laid(cheat(A="AS AH 5S 9S 10S"), "easy") == {"AH AS"}
    assert laid(cheat(A="2S 3S 4S 5S 6S"), "easy") <= {"2S", "3S", "4S", "5S", "6S"}
    # With four seats, after aces it is due fives, and sixes not for eleven turns.
    assert laid(cheat(A="5S 6S"), "easy") == {"6S"}
    assert set(choices(cheat(A="5S"), "A", "easy")) == {Pass(1)}


def test_a_sharp_bot_hides_the_card_due_last_behind_a_true_one():
    assert laid(cheat(A="AS 5S 6S")) == {"6S AS"}


def test_a_sharp_bot_pads_a_play_only_to_four_cards_even_with_two_decks():
    others = dict(zip("BCDEFG", ["KS", "KH", "KD"] * 2, strict=True))
    party = cheat(7, A="AS AH AD 2S 7S 7H 7D", **others)
    assert {len(cards.split()) for cards in laid(party)} == {4}


def test_a_sharp_bot_does_not_risk_a_big_pile_on_a_lie_that_it_need_not_tell():
    party = cheat(A="AS 5S 10S")
    party.stack(pile=("KS",) * 45)
    assert laid(party) == {"AS"}


@LEVELS
def test_made_to_lay_with_nothing_worth_a_lie_a_bot_lays_one_card(level):
    party = cheat(A="5S 5H")
    party.options("cheat", no_passing=1)
    assert laid(party, level) <= {"5S", "5H"}


def up_or_down(holds):
    """A is up, after D's claim of aces."""
    party = ruled("cheat", up_or_down=1)
    start_cheat(party, A=holds, D="AS AH 8S 8H 8D 8C")
    play(party, "D", "AS", rank="A")
    return party


@LEVELS
def test_under_up_or_down_a_bot_claims_the_rank_that_it_has_most_of(level):
    assert {choice.rank for choice in choices(up_or_down("KS 2S 2H"), "A", level)} == {"2"}


def test_under_up_or_down_a_sharp_bot_sheds_an_odd_card_and_keeps_its_set():
    assert laid(up_or_down("5S 5H 5D 9S")) == {"9S"}


@LEVELS
def test_under_up_or_down_a_bot_lies_rather_than_start_a_second_lap_of_passes(level):
    party = up_or_down("5S")

    def pass_round(names):
        for name in names:
            party.tap(name, "pass", turn=party.state.turn)
        return {choice.verb for choice in choices(party, "A", level)}

    assert pass_round("") == {"pass"}
    assert pass_round("ABCD") == {"lay"}
    party.stack(seat=1)
    play(party, "B", party.hand("B")[0])
    assert pass_round("CD") == {"pass"}


HANDS = {"A": "AS AH 7S 7H", "B": "2S 2H 9S 9H 9D", "C": "3S 3H JS JH JD"}


def test_a_sharp_bot_remembers_who_took_the_pile_and_what_they_have_laid_since():
    party = cheat(**HANDS)
    bot = Understudy(party, "A")
    play(party, "A", "AS 7S")
    play(party, "B", "2S 2H")
    play(party, "C", "JS", caller="D")
    assert sorted(bot.memory.rival(2).holds) == ["2", "2", "7", "A", "J"]
    play(party, "C", "2S", rank="2", caller="B")
    assert (sorted(bot.memory.rival(2).holds), bot.memory.rival(1).holds) == (
        ["2", "7", "A", "J"],
        ("2",),
    )
    play(party, "A", "AH", rank="A", caller="D")
    assert bot.memory.rival(3).holds == ("A",)
    assert (bot.memory.rival(2).shown, bot.memory.rival(2).lies) == (2, 1)


def test_a_sharp_bot_doubts_a_claim_more_when_it_saw_those_cards_go_to_someone_else():
    def doubt(taker):
        party = cheat(A="7S 7H", B="2S 2H 9S 9H 9D", C="AS AH 3S")
        if taker:
            play(party, "C", "AS AH", rank="A", caller=taker)
        play(party, "B", "9S", rank="A")
        return odds(party, "A").of_a_lie(table(party).claim)

    assert 0 == doubt("B") < doubt(None) < doubt("D") < 1


def test_a_sharp_bot_expects_a_call_from_whoever_it_knows_can_disprove_a_claim():
    party = cheat(**HANDS)
    play(party, "A", "AS AH", caller="B")
    assert odds(party, "A").of_a_call(3) == 1
    assert 0 < odds(party, "A").of_a_call(1) < odds(party, "A").of_a_call(2) < 1


def test_a_sharp_bot_takes_a_wrong_call_for_a_guess_and_a_call_on_last_cards_for_nothing():
    def call_rate(cards):
        party = cheat(B="2S 9S 9H")
        play(party, "B", cards, rank="2", caller="C")
        memory = Understudy(party, "A").memory
        return memory.call_rate(2) - memory.call_rate(3)

    assert 0 == call_rate("2S 9S 9H") < call_rate("9S") < call_rate("2S")


def test_an_easy_bot_does_not_lie_to_someone_who_holds_most_of_the_cards():
    party = cheat(3, A="5S 6S 7S 8S", B="9S")
    assert set(choices(party, "A", "easy")) == {Pass(1)}


def test_a_sharp_bot_learns_from_turns_alone_that_a_table_is_honest():
    def doubt(passes):
        party = cheat(A="7S 7H", B="2S 2H 2D 9S 9H")
        for _ in range(passes):
            party.tap(party.seated[party.state.seat], "pass", turn=party.state.turn)
        play(party, "B", "2S 2H 2D", rank="2")
        return odds(party, "A").of_a_lie(table(party).claim)

    assert doubt(40) < doubt(0) / 2


def test_a_sharp_bot_calls_on_less_as_the_pile_grows_until_that_is_huge():
    def calls(pile):
        party = cheat(A="7S 7H", B="2S 2H 2D 9S 9H 9D 9C")
        party.stack(pile=("KS",) * pile)
        play(party, "B", "2S 2H 2D", rank="2")
        return Understudy(party, "A").look() == Call(1)

    assert [calls(pile) for pile in (0, 22, 40)] == [False, True, False]
