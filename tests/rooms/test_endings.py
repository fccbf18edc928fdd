"""Awards, the finale, and what there is to keep."""

import pytest

from rig.requests import request
from tests.support import deals
from tests.support.looking import phone, tv
from tests.support.party import HOST, Party, Refused, words


def won_by_a(stored=False):
    party = deals.cheat(3, stored, A="9D 5C 4S", B="2S 6C 6D", C="KS KH")
    deals.play_out(party, "A", "9D 5C")
    deals.play_out(party, "B", "6C", caller="C")
    party.tap("C", "pass", turn=3)
    deals.lay(party, "A", "4S")
    party.wait(8)
    return party


def test_awards_are_for_what_really_happened():
    awards = won_by_a().room.results[0].awards
    assert [(award.player, award.title, words(award.fact)) for award in awards] == [
        (1, "Boldest bluff", "“two aces”, with 2 at stake"),
        (3, "Hawk eye", "Lies caught: 1"),
        (2, "Collector", "Took a pile of 3"),
    ]


@pytest.mark.parametrize("key", ["chems", "cheat"])
@pytest.mark.parametrize("size", [4, 6, 10])
@pytest.mark.slow
def test_most_players_get_one(key, size):
    party = Party().add_bots(size, "easy")
    party.tap(HOST, "start", key=key)
    while not party.room.match.over:
        party.skip_ahead()
    assert len({award.player for award in party.room.results[0].awards}) >= 0.7 * size


def test_the_night_ends_between_games_and_another_game_carries_it_on():
    with pytest.raises(Refused, match="Finish a game first"):
        Party(3).tap(HOST, "finale")
    party = won_by_a()
    party.tap(HOST, "finale")
    assert "Most wins tonight: 1 of 1" in tv(party).text("finale")
    assert "Hawk eye" in phone(party, "C").text("finale")
    assert phone(party, "C").find("picture", "@href") == ["/BCDF/picture"]
    party.tap(HOST, "start", key="cheat")
    assert "finale" not in tv(party)
    with pytest.raises(Refused, match="End it first"):
        party.tap(HOST, "finale")


def test_the_picture_is_for_guests_and_leaves_out_the_tally_and_the_summary_stands_alone(server):
    party = won_by_a(stored=True)
    party.tap(HOST, "correct_tally", player=2, total="4321")
    path = f"/{party.code}/picture"
    assert request(server, path, party.cookie("stranger")).status == 403
    picture = request(server, path, party.cookie("C")).text
    assert ("Boldest bluff" in picture, "4321" in picture) == (True, False)
    summary = request(server, f"/{party.code}/summary", party.cookie(HOST)).body
    assert 'data-character="fox" src="data:image/svg+xml' in summary
    assert ("Hawk eye" in summary, "/static/" in summary) == (True, False)
