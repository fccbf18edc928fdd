"""The cards, words and buttons that Cheat puts on each screen. A, B, C and D sit clockwise."""

import pytest

from partygames.games.cards import DECK
from tests.support.deals import cheat, lay, start_cheat
from tests.support.looking import bars, phone, tv
from tests.support.party import Party


def test_the_player_who_is_up_can_lay_or_pass_and_the_others_are_told_who_it_is():
    party = cheat(A="AS 9D")
    mine, theirs = phone(party, "A"), phone(party, "B")
    assert (mine.text("headline"), mine.cards("hand")) == ("Your turn: aces", "AS 9D")
    assert (mine.taps("moves"), mine.find("lay", "@data-lay")) == (["pass?turn=1"], ["1"])
    assert len(mine.find("tray", "*[@class='card gap']")) == 4
    assert (theirs.text("headline"), theirs.taps("play")) == ("A to play aces", [])
    assert theirs.text("moves") == "Pass Your next: twos then 6, 10"


def test_every_screen_shows_each_seats_name_and_hand_size_and_whose_turn_it_is():
    party = cheat(3, A="AS", B="2S 3S", C="4S 5S 6S")
    party.tap("A", "pass", turn=1)
    for page in (tv(party), phone(party, "C")):
        assert [page.text(f"seat-{seat}") for seat in range(3)] == ["A 1", "B 2", "C 3"]
        assert page.find("play", ".//*[contains(@class, 'on-turn')]/@id") == ["seat-1"]
        assert page.find("play", ".//*[@aria-current]/@id") == ["name-1"]
        assert "A passed" in page.text("felt")
    assert tv(party).text("headline") == "B to play twos"


def test_the_seat_of_someone_who_is_away_is_marked():
    party = cheat()
    party.mark("B", away=True)
    page = tv(party)
    assert ["away" in page.classes(f"seat-{seat}") for seat in (1, 2)] == [True, False]


def test_whoever_lays_is_told_what_to_say_and_the_others_can_call_it():
    party = cheat(A="AS 9D 5C")
    party.tap("A", "pass", turn=1)
    lay(party, "B", " ".join(party.hand("B")[:2]))
    mine, theirs = phone(party, "B"), phone(party, "D")
    assert (mine.text("claim"), mine.taps("felt")) == ("Say it: two twos Pile 2", [])
    assert theirs.text("claim") == tv(party).text("pile") == "B put down two twos Pile 2"
    assert theirs.find("call", "@data-tap") == ["call?play=2"]
    assert (tv(party).backs("pile"), tv(party).cards("play")) == (2, "")


def test_a_watcher_sees_the_claim_but_has_no_hand_or_buttons():
    party = cheat(A="9D 5C")
    party.join("watcher")
    lay(party, "A", "9D")
    page = phone(party, "watcher")
    assert (page.text("headline"), page.text("claim")) == (
        "B to play twos",
        "A put down one ace Pile 1",
    )
    assert not any(part in page for part in ("hand", "call", "moves"))


@pytest.mark.parametrize(
    ("card", "verdict"),
    [("9D", ("Liar!", "A takes 1 card")), ("AS", ("It's true!", "C takes 1 card"))],
)
def test_a_call_names_the_doubter_and_then_shows_the_cards_and_who_takes_them(card, verdict):
    party = cheat(A="AS 9D")
    party.options("cheat", pile_sips=3)
    lay(party, "A", card)
    party.tap("C", "call", play=1)
    party.wait(0.15)
    for page in (tv(party), phone(party, "D")):
        assert ("C doubts A's one ace" in page.text("scene"), page.cards("scene")) == (True, "")
    party.wait(1.2)
    for page in (tv(party), phone(party, "D")):
        assert (page.text("verdict-1"), page.cards("scene")) == (verdict[0], card)
        assert f"{verdict[1]} · 3 sips" in page.text("scene")
    assert phone(party, "D").taps("felt") == []


def test_a_pass_is_old_news_once_the_pile_has_been_taken():
    party = cheat(A="9D 5C")
    lay(party, "A", "9D")
    party.wait(3)
    party.tap("B", "pass", turn=2)
    party.tap("D", "call", play=1)
    party.wait(6)
    assert tv(party).text("pile") == "C starts on threes Pile 0"


def test_a_last_play_offers_let_it_go_and_ticks_those_who_have():
    party = cheat(A="9D")
    lay(party, "A", "9D")
    assert phone(party, "A").text("moves") == "Your last cards! Keep a straight face."
    assert phone(party, "B").taps("play") == ["call?play=1", "let_go?play=1"]
    party.tap("B", "let_go", play=1)
    assert tv(party).ticked("let it go") == ["name-1"]


def test_the_winner_is_named_on_every_screen_and_the_buttons_go():
    party = cheat(A="9D")
    lay(party, "A", "9D")
    party.wait(8)
    for page in (tv(party), phone(party, "B")):
        assert "A wins!" in page.text("winner")
        assert "call" not in page
    assert phone(party, "B").text("headline") == "Game over"


def test_the_bar_shows_the_turn_then_the_wait_then_the_last_plays_window():
    party = Party(3)
    party.options("cheat", turn_timer=20)
    start_cheat(party, A="9D 5C", B="2C")
    assert bars(party, "C") == {20}
    lay(party, "A", "9D")
    assert bars(party, "C") == {3}
    party.wait(3)
    lay(party, "B", "2C")
    assert bars(party, "C") == {8}


def test_under_no_passing_there_is_no_pass_button():
    party = cheat()
    party.options("cheat", no_passing=1)
    assert "pass" not in phone(party, "A")


@pytest.mark.parametrize(("held", "buttons"), [(15, 15), (16, 4)])
def test_a_hand_too_big_to_spread_is_stacked_by_rank(held, buttons):
    page = phone(cheat(A=" ".join(DECK[:held])), "A")
    assert len(page.find("hand", "button")) == buttons
    reachable = page.find("hand", "button/@data-stack | button[not(@data-stack)]/@data-card")
    assert tuple(" ".join(reachable).split()) == DECK[:held]


@pytest.mark.parametrize(
    ("cards", "verdict"), [("AS 9D", "Liar! A takes 2 cards"), ("AS", "It's true! C takes 1 card")]
)
def test_a_verdict_stays_on_the_phones_until_the_next_play(cards, verdict):
    party = cheat(A="AS 9D 3C", C="3H 4H")
    lay(party, "A", cards)
    party.tap("C", "call", play=1)
    party.wait(10)
    party.tap("B", "pass", turn=2)
    party.tap("A", "step_out")
    assert {phone(party, name).text("said") for name in "ABCD"} == {verdict}
    party.tap("A", "come_back")
    lay(party, "C", "3H")
    assert phone(party, "D").text("said") == "C put down one three"
