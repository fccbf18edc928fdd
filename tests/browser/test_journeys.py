"""From QR code to winner, touching only what a person can see."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import button, cards, tally
from tests.support.journeys import gather, play_cheat, play_chems


@pytest.mark.slow
def test_three_guests_play_cheat_to_a_winner_and_start_again(browsers, server):
    host, tv, phones = gather(browsers, server, ["Ana", "Sam", "Lee"])
    expect(host.locator("#needs-chems")).to_contain_text("Lee gets a bot for a partner")
    play_cheat(host, tv, phones)
    button(host, "Rematch").click()
    expect(phones["Sam"].locator("#hand")).to_be_visible()
    held = cards(phones["Sam"], "#hand")
    phones["Sam"].reload()
    assert cards(phones["Sam"], "#hand") == held


@pytest.mark.slow
def test_four_guests_play_chems_to_a_winner(browsers, server):
    host, tv, phones = gather(browsers, server, ["Ana", "Sam", "Lee", "Jo"])
    play_chems(host, tv, phones)
    sips = tally(tv)
    button(host, "Start Cheat").click()
    expect(phones["Jo"].locator("#hand [data-card]")).to_have_count(13)
    assert tally(tv) == sips
