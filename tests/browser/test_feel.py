"""Motion, sound and speech, and a phone that stays still under a finger."""

import re

import pytest
from playwright.sync_api import expect

from rig.server import until
from tests.browser.test_touch import card
from tests.support import deals
from tests.support.browsers import PHONE, TV, button, cards, connected, scan
from tests.support.fingers import hold, middle
from tests.support.languages import said
from tests.support.party import HOST, Party

# Counts what is put in the air.
SPY = """
window.flown = 0;
const append = Node.prototype.appendChild;
Node.prototype.appendChild = function (child) {
    flown += this.id === "sky";
    return append.call(this, child);
};
"""


def test_a_new_move_flies_once_and_not_at_all_with_reduced_motion(browsers, server, wifi, sockets):
    party = deals.chems(4, stored=True, A="2S 3S 4S 5S", row="KS KH KD KC")
    deals.discard(party, "A", "2S")
    tv = browsers.table(wifi, party, script=SPY)
    calm = browsers.table(server, party, script=SPY, reduced_motion="reduce")
    sockets(server, party, "A").tap("take", row=1, card="KS")
    for screen in (tv, calm):
        expect(screen.locator("#moment")).to_contain_text("A took")
    with tv.expect_websocket():
        wifi.drop()
    assert (connected(tv).evaluate("flown"), calm.evaluate("flown")) == (1, 0)
    expect(tv.locator("#sky > *")).to_have_count(0)


@pytest.mark.slow
def test_a_screen_reader_hears_the_latest_of_a_flurry_and_every_call(browsers, server, sockets):
    party = deals.chems(4, stored=True, B="2S 3S 4S 5S")
    phone, b = browsers.phone(server, party, "A"), sockets(server, party, "B")
    phone.evaluate("""() => {
        const spoken = document.getElementById("spoken");
        window.heard = [];
        const hear = () => spoken.textContent && heard.push(spoken.textContent);
        new MutationObserver(hear).observe(spoken, { childList: true });
    }""")
    for name in ("2S", "3S", "4S", "5S"):
        b.tap("discard", row=1, card=name)
        b.tap("take", row=1, card=name)
    expect(phone.locator("#spoken")).to_have_text("B took five of spades")
    assert len(phone.evaluate("heard")) <= 3
    b.tap("call", round=1, shout="gotcha")
    expect(phone.locator("#spoken")).to_contain_text("B calls Gotcha!")


def press(page, target):
    """Tab to it, as someone with only a keyboard must."""
    expect(target).to_be_enabled()
    for _ in range(40):
        if target.evaluate("each => each === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError("Tab never reached it")


def test_both_games_can_be_played_by_keyboard(browsers, server):
    party = deals.chems(4, stored=True, A="5S 3S 4S 2S", row="KS KH KD KC")
    phone = browsers.phone(server, party, "A")
    press(phone, card(phone, "#hand", "3S"))
    expect(card(phone, "#row", "KS")).to_be_focused()
    phone.keyboard.press("Enter")
    until(lambda: cards(phone, "#hand") == ["5S", "KS", "4S", "2S"])
    press(phone, button(phone, "Note"))
    press(phone, button(phone, "Sort my hand by rank"))
    until(lambda: cards(phone, "#hand") == ["2S", "4S", "5S", "KS"])

    phone = browsers.phone(server, deals.cheat(stored=True, A="AS 5C"), "A")
    press(phone, card(phone, "#hand", "5C"))
    press(phone, button(phone, "Play as one ace"))
    expect(phone.locator("#felt")).to_contain_text("Say it: one ace")


def test_the_calls_and_the_hand_never_move_and_keep_their_distance(browsers, server, sockets):
    party = deals.chems(10, stored=True, A="2S 3S 4S 5S")
    party.options("chems", next_row=60, naming=60)
    phone, host = browsers.phone(server, party, "A"), sockets(server, party, HOST, "host")

    def places():
        return [each.bounding_box() for each in phone.locator("#hand, #calls button").all()]

    hand, *calls = before = places()
    assert min(call["y"] for call in calls) - hand["y"] - hand["height"] >= 16
    card(phone, "#hand", "2S").tap()
    expect(phone.locator("#prompt")).to_contain_text("Take a card")
    assert places() == before
    host.tap("sweep", row=1)
    expect(phone.locator(".owed")).to_have_text("Take 1 sip")
    assert places() == before
    hold(card(phone, "#hand", "3S"))
    phone.mouse.move(*middle(button(phone, "Chems!")), steps=3)
    phone.mouse.up()
    button(phone, "Gotcha!").tap()
    expect(phone.locator("#naming")).to_be_visible()
    assert places() == before


def test_a_touch_shows_before_the_server_answers(browsers, wifi):
    phone = browsers.phone(wifi, deals.chems(4, stored=True, A="2S 3S 4S 5S"), "A")
    wifi.stall()
    card(phone, "#hand", "2S").tap()
    expect(card(phone, "#hand", "2S")).to_have_css("filter", "brightness(0.75)", timeout=500)
    wifi.restore()


@pytest.mark.slow
def test_a_hidden_hand_and_the_note_show_only_while_held(browsers, server):
    party = deals.chems(4, stored=True, A="2S 3S 4S 5S")
    phone, hidden = browsers.phone(server, party, "A"), "rgba(0, 0, 0, 0)"
    first = card(phone, "#hand", "2S")
    button(phone, "Hide my hand").tap()
    expect(first).to_have_css("color", hidden)
    hold(first)
    expect(first).not_to_have_css("color", hidden)
    phone.mouse.up()
    expect(first).to_have_css("color", hidden)
    hold(button(phone, "Note"))
    expect(phone.locator("#note-sheet")).to_be_visible()
    phone.mouse.up()
    expect(phone.locator("#note-sheet")).to_be_hidden()
    assert party.reload().state.exchanges == 0


@pytest.mark.slow
def test_suit_team_selection_and_turn_need_no_colour(browsers, server):
    def shapes(page, selector):
        images = page.locator(selector).evaluate_all(
            "all => all.map(each => getComputedStyle(each).backgroundImage)"
        )
        return {re.sub(r"%23\w+", "", image) for image in images}

    phone = browsers.phone(server, deals.chems(10, stored=True, A="2S 2H 2D 2C"), "A")
    assert (len(shapes(phone, "#hand .card")), len(shapes(phone, "#seats .mark"))) == (4, 5)
    phone = browsers.phone(server, deals.cheat(stored=True, A="AS 5C 9D"), "A")
    expect(phone.locator("#headline")).to_have_text("Your turn: aces")
    card(phone, "#hand", "5C").tap()
    mark = "each => getComputedStyle(each, '::after').content"
    marks = [card(phone, "#hand", name).evaluate(mark) for name in ("9D", "AS", "5C")]
    # Nothing, the dot of a card that fits, and a tick.
    assert marks == ["none", '""', '"✓"']


@pytest.mark.slow
def test_a_how_to_play_opens_once_and_can_be_reopened(browsers, server):
    party = Party(3, stored=True, taught=False)
    party.tap(HOST, "start", key="cheat")
    phone, tv = browsers.phone(server, party, "A"), browsers.table(server, party)
    button(phone, "Got it").tap()
    expect(tv.locator("#lesson")).to_contain_text("Waiting for B and C")
    button(tv, "Got it").click()
    expect(tv.locator("#lesson")).to_be_hidden()
    phone.reload()
    button(connected(phone), "Menu").tap()
    button(phone, "How to play Chems").tap()
    expect(phone.get_by_text("Collect four of a kind.")).to_be_visible()


@pytest.mark.slow
def test_the_wifis_code_scans_on_a_table_once_it_is_approved(browsers, server):
    party = Party(stored=True)
    host, tv = browsers.host(server, party), browsers.table(server, party, TV)
    host.get_by_text("A QR code for the Wi-Fi").click()
    host.get_by_label("Wi-Fi name").fill("Zoë's; flat")
    host.get_by_label("Wi-Fi password").fill("a:b c d e")
    button(host, "Make the code").click()
    expect(tv.locator("#invite")).to_contain_text("Table 1")
    assert tv.locator("#wifi-qr").count() == 0
    button(host, "Show on table 1").click()
    assert scan(tv, "#wifi-qr") == r"WIFI:T:WPA;S:Zoë's\; flat;P:a\:b c d e;;"
    assert scan(tv) == f"{server.url}/{party.code}"


def fetched(browsers, size, language):
    """A page with an empty cache, and what weighs all that it has fetched so far."""
    page, done = browsers.open("about:blank", size, locale=language), []
    page.on("requestfinished", lambda request: done.append(request))

    def weigh(site):
        page.evaluate("document.fonts.ready.then(() => {})")
        page.wait_for_load_state("networkidle")
        assert all(request.url.startswith((site.url, "data:")) for request in done)
        for request in (request for request in done if "/static/" in request.url):
            assert "immutable" in request.response().headers["cache-control"]
        # The browser also reports a file that it took from its cache.
        sizes = {request.url: request.sizes() for request in reversed(done)}.values()
        return sum(max(0, size["responseBodySize"]) + size["responseHeadersSize"] for size in sizes)

    return page, weigh


@pytest.mark.parametrize(
    "language", ["en", *(pytest.param(x, marks=pytest.mark.slow) for x in ("pl", "ar"))]
)
def test_a_first_visit_is_small_cacheable_and_all_our_own(browsers, server, language):
    """In the fullest room, which shows the most characters."""
    party = Party([f"Guest {number}" for number in range(39)], stored=True)
    (phone, weigh_phone), (tv, weigh_tv) = (
        fetched(browsers, size, language) for size in (PHONE, TV)
    )
    tv.goto(f"{server.url}/{party.code}/table")
    connected(tv)
    phone.goto(f"{server.url}/{party.code}")
    phone.get_by_label(said(language, "Your name")).fill("Łucja")
    button(phone, said(language, "Join")).tap()
    connected(phone)
    on_a_phone, on_a_tv = weigh_phone(server), weigh_tv(server)
    print(f"A first visit transfers {on_a_phone} bytes to a phone, and {on_a_tv} to a TV.")
    assert 50_000 < on_a_phone < 200_000
    assert 50_000 < on_a_tv < 600_000


def test_a_hosts_sweep_is_announced_clear_of_the_call_to_drink(browsers, server, sockets):
    party = deals.chems(4, stored=True)
    party.options("chems", next_row=60)
    phone = browsers.phone(server, party, "A")
    sockets(server, party, HOST, "host").tap("sweep", row=1)
    expect(phone.locator(".owed")).to_have_text("Take 1 sip")
    expect(phone.locator("#notice")).to_contain_text("swept the row")
    banner, notice = phone.evaluate(
        """() => [document.querySelector(".owed"), document.getElementById("notice")].map(
            (each) => [each.offsetTop, each.offsetTop + each.offsetHeight])"""
    )
    assert banner[1] <= notice[0]


def test_the_call_to_drink_leaves_gestures_and_their_makers_in_sight(browsers, server, sockets):
    party = Party(6, stored=True)
    party.options("chems", gestures=1, next_row=60)
    deals.start_chems(party)
    phone = browsers.phone(server, party, "A")
    sockets(server, party, HOST, "host").tap("sweep", row=1)
    expect(phone.locator(".owed")).to_have_text("Take 1 sip")
    seats, banner, pad = (
        phone.locator(each).bounding_box() for each in (".strip", ".owed", "#pad")
    )
    assert seats["y"] + seats["height"] < banner["y"] < pad["y"] - banner["height"]
