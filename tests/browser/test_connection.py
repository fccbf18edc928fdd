"""Pages on bad Wi-Fi."""

import re
import time

import pytest
from playwright.sync_api import expect

from rig.server import until
from tests.support import deals
from tests.support.browsers import button, cards, connected, tally
from tests.support.journeys import gather, play_cheat
from tests.support.party import HOST, Party

HOUR_MS = 3_600_000


@pytest.mark.slow
def test_a_silent_link_shows_offline_in_six_seconds_and_is_current_in_three(
    browsers, server, wifi, sockets
):
    party = deals.cheat(stored=True)
    phone, a = browsers.phone(wifi, party, "B"), sockets(server, party, "A")
    wifi.go_silent()
    connected(phone, "offline", seconds=6)
    expect(phone.get_by_text("Offline. Reconnecting…")).to_be_visible()
    a.tap("pass", turn=1)
    wifi.restore()
    expect(button(phone, "Pass")).to_be_enabled(timeout=3000)
    connected(phone)


def test_a_page_that_wakes_is_current_at_once(browsers, server, wifi, sockets):
    party = deals.cheat(stored=True)
    phone, a = browsers.phone(wifi, party, "B"), sockets(server, party, "A")
    wifi.go_silent()
    wifi.restore()
    a.tap("pass", turn=1)
    # A phone that slept for an hour, with its monotonic clock stopped.
    phone.evaluate(f"""() => {{
        const now = Date.now;
        Date.now = () => now() + {HOUR_MS};
        document.dispatchEvent(new Event("visibilitychange"));
    }}""")
    expect(button(phone, "Pass")).to_be_enabled(timeout=2000)


def test_a_page_comes_back_after_a_clean_close(browsers, wifi):
    phone = browsers.phone(wifi, deals.cheat(stored=True), "A")
    with phone.expect_websocket():
        wifi.close_sockets_cleanly()
    button(connected(phone), "Pass").tap()
    expect(phone.locator("#felt")).to_contain_text("A passed")


@pytest.mark.slow
def test_a_whole_game_is_played_by_polling_and_sockets_return_when_they_can(browsers, server, wifi):
    wifi.allows_sockets = False
    host, tv, phones = gather(browsers, wifi, ["Ana", "Sam", "Lee"], "polling", server.url)
    play_cheat(host, tv, phones)
    connected(phones["Ana"], "polling")
    wifi.allows_sockets = True
    connected(phones["Ana"], "live", seconds=15)


@pytest.mark.slow
def test_a_tap_made_offline_is_dropped_and_one_held_up_is_refused(browsers, wifi):
    party = deals.cheat(stored=True)
    phone = browsers.phone(wifi, party, "A")
    wifi.stall()
    button(phone, "Pass").tap()
    held_since = time.monotonic()
    button(connected(phone, "offline"), "Pass").tap()
    expect(phone.locator("#answer")).to_contain_text("wasn't sent")
    until(lambda: time.monotonic() - held_since > 5.5)
    wifi.restore()
    connected(phone).locator("#hand .card").first.tap()
    button(phone, "Play as one ace").tap()
    expect(phone.locator("#felt")).to_contain_text("Say it: one ace")


def test_a_link_that_repeats_taps_moves_a_seat_once(browsers, wifi):
    party = Party(4, stored=True)
    host = browsers.host(wifi, party)
    wifi.repeats = True
    button(host, "Move A down").click()
    button(host, "Lock the room").click()
    expect(button(host, "Unlock the room")).to_be_visible()
    assert [player.name for player in party.reload().room.circle] == list("BACD")


@pytest.mark.slow
def test_screens_return_by_themselves_after_a_kill_mid_challenge(browsers, own_server):
    server, party = own_server(), deals.cheat(stored=True, A="9D 5C")
    party.tap(HOST, "correct_tally", player=2, total="7")
    party.options("cheat", suspense=3, reveal=60)
    deals.lay(party, "A", "9D")
    tv, phone = browsers.table(server, party), browsers.phone(server, party, "C")
    held = cards(phone, "#hand")
    button(phone, "Cheat!").tap()
    expect(tv.locator("#scene")).to_contain_text("C doubts A")
    server.kill()
    connected(phone, "offline")
    due = party.reload().room.match.deadlines[0].due_ms
    until(lambda: time.time() * 1000 > due)
    server.start()
    until(lambda: party.reload().room.match.deadlines[0].due_ms > due)
    assert (party.state.phase, party.state.pile) == ("suspense", ("9D",))
    expect(tv.locator("#scene")).to_contain_text("Liar!")
    assert (cards(connected(phone), "#hand"), tally(tv)["B"]) == (held, 7)


def test_a_phone_whose_clock_is_wrong_counts_down_rightly_and_can_tap(browsers, server):
    party = deals.chems(4, stored=True)
    party.options("chems", next_row=30)
    party.tap(HOST, "sweep", row=1)
    skew = f"const now = Date.now; Date.now = () => now() - {5 * HOUR_MS};"
    phone = browsers.phone(server, party, "A", script=skew)
    expect(phone.locator(".count")).to_have_text(re.compile("^(2[5-9]|30)$"))
    button(phone, "Chems!").tap()
    expect(phone.locator("#play")).to_contain_text("A calls")


def test_a_tv_that_cannot_run_htmx_still_shows_and_updates(browsers, server, sockets):
    party = deals.chems(4, stored=True, A="2S 3S 4S 5S")
    tv = browsers.open("about:blank", (1280, 720))
    # What a syntax error comes to: only the ES5 scripts run.
    tv.route(re.compile(r"\.js$"), lambda route: route.fulfill(body=""))
    tv.route(re.compile(r"/js/(clock|old-tv|tv)\."), lambda route: route.continue_())
    tv.goto(f"{server.url}/{party.code}/table")
    assert tv.evaluate("typeof htmx") == "undefined"
    expect(tv.locator("#row [data-card]")).to_have_count(4)
    sockets(server, party, "A").tap("discard", row=1, card="2S")
    expect(tv.locator('#row [data-card="2S"]')).to_be_visible()
    connected(tv, "polling")
