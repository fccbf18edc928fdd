"""What Cheat offers each player at each moment, and what it says to a tap that it did not."""

import pytest

from partygames.games.cheat.actions import Call, LastLap, Lay, LetGo, Pass, Skip
from tests.support.deals import cheat, lay
from tests.support.looking import controls, offers, table
from tests.support.party import HOST, Party, Refused


def test_only_the_player_who_is_up_is_offered_a_move_and_only_after_the_wait():
    party = cheat(A="9D 5C")
    assert (offers(party, "A"), offers(party, "B")) == ([Lay(1, rank="A"), Pass(1)], [])
    lay(party, "A", "9D")
    assert [offers(party, name) for name in "ABC"] == [[], [Call(1)], [Call(1)]]
    party.wait(3)
    assert offers(party, "B") == [Lay(2, rank="2"), Pass(2), Call(1)]


def test_no_call_is_offered_while_the_button_rests_or_once_someone_has_called():
    party = cheat(A="9D 5C", B="2C 6C")
    lay(party, "A", "9D")
    party.wait(3)
    lay(party, "B", "2C")
    assert offers(party, "D") == []
    party.wait(0.7)
    assert offers(party, "D") == [Call(2)]
    party.do("A", Call(2))
    party.wait(0.15)
    assert offers(party, "D") == []


def test_each_other_player_can_let_a_last_play_go_once_and_may_still_call_it():
    party = cheat(A="9D")
    lay(party, "A", "9D")
    party.do("C", LetGo(1))
    assert [offers(party, name) for name in "ABC"] == [[], [Call(1), LetGo(1)], [Call(1)]]
    assert [place.let_go for place in table(party).places] == [False, False, True, False]
    assert not any(place.on_turn for place in table(party).places)
    party.do("C", Call(1))
    party.wait(0.15)
    assert not any(place.let_go for place in table(party).places)


def test_nobody_lets_go_of_their_own_play_or_of_one_that_has_been_called():
    party = cheat(A="9D")
    lay(party, "A", "9D")
    with pytest.raises(Refused, match="your own play"):
        party.do("A", LetGo(1))
    party.do("C", Call(1))
    with pytest.raises(Refused, match="someone called Cheat"):
        party.do("B", LetGo(1))
    party.wait(0.15)
    with pytest.raises(Refused, match="C was first"):
        party.do("B", LetGo(1))


def test_only_a_last_play_can_be_let_go():
    party = cheat(A="9D 5C")
    lay(party, "A", "9D")
    with pytest.raises(Refused, match="Too late"):
        party.do("B", LetGo(1))


def test_the_host_can_skip_a_turn_whenever_its_player_could_move():
    party = cheat(A="9D 5C")
    lay(party, "A", "9D")
    assert [each.label for each in controls(party)] == ["Last lap"]
    party.wait(3)
    assert [(each.label, each.action) for each in controls(party)] == [
        ("Skip this turn", Skip(2)),
        ("Last lap", LastLap()),
    ]


def test_a_skip_meant_for_the_turn_before_does_not_cost_the_next_player_theirs():
    party = cheat()
    party.do("A", Pass(1))
    with pytest.raises(Refused, match="Too late"):
        party.do(HOST, Skip(1))
    assert table(party).up.name == "B"


def test_a_won_game_offers_nothing_and_accepts_nothing():
    party = cheat(A="9D 5C", B="2C")
    lay(party, "A", "9D")
    party.wait(3)
    lay(party, "B", "2C")
    for name in "ACD":
        party.do(name, LetGo(2))
    assert [offers(party, name) for name in "ABCD"] == [[]] * 4
    assert (table(party).phase, party.room.match.deadlines) == ("over", ())
    assert not any(place.let_go for place in table(party).places)
    for name, late in (("C", Pass(3)), ("D", Call(2))):
        with pytest.raises(Refused, match="Too late"):
            party.do(name, late)


def test_play_goes_on_from_an_empty_pile_as_soon_as_a_reveal_is_over():
    party = cheat(A="9D 5C")
    party.options("cheat", wait=60)
    lay(party, "A", "9D")
    party.do("C", Call(1))
    party.wait(0.15 + 1.2 + 4)
    assert (table(party).pile, offers(party, "B")) == (0, [Lay(2, rank="2"), Pass(2)])


def test_with_no_wait_set_the_next_player_is_offered_a_move_at_once():
    party = cheat(A="9D 5C")
    party.options("cheat", wait=0)
    lay(party, "A", "9D")
    assert Pass(2) in offers(party, "B")


def test_a_wait_of_under_a_second_is_still_a_wait():
    party = cheat(A="9D 5C")
    party.options("cheat", wait=0.5)
    lay(party, "A", "9D")
    assert Pass(2) not in offers(party, "B")


@pytest.mark.parametrize(("big_plays", "most", "word"), [(0, 4, "four"), (1, 8, "eight")])
def test_two_decks_allow_more_than_four_cards_only_under_big_plays(big_plays, most, word):
    party = Party(7)
    party.options("cheat", big_plays=big_plays)
    party.tap(HOST, "start", key="cheat")
    name = table(party).up.name
    assert table(party).most == most
    with pytest.raises(Refused, match=f"one to {word} cards"):
        party.do(name, Lay(1, party.hand(name)[: most + 1]))
