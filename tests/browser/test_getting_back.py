"""People drift off, come back, and bring their browsers' habits with them."""

import pytest
from playwright.sync_api import expect

from rig.server import until
from tests.browser.test_touch import card
from tests.support import deals
from tests.support.browsers import LAPTOP, button, cards, connected
from tests.support.fingers import SETTLED
from tests.support.party import HOST, Party

pytestmark = pytest.mark.slow
HIDDEN = "Object.defineProperty(document, 'hidden', { get: () => window.behind !== false })"
OLD_AT_FIRST = """document.addEventListener("readystatechange", () => {
    const loads = (sessionStorage.loads = Number(sessionStorage.loads || 0) + 1);
    Object.assign(document.body.dataset, { loads }, loads === 1 && { build: "older" });
}, { once: true })"""
# As Chrome does: each run of text is replaced by elements that hold its translation.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        if (!text.data.trim() || !text.parentElement.translate) continue;
        const outer = document.createElement("font"), inner = document.createElement("font");
        inner.textContent = text.data;
        outer.append(inner);
        text.replaceWith(outer);
    }
}"""


def test_a_laptop_that_shows_only_the_table_is_not_a_host_who_is_here(browsers, own_server):
    server, party = own_server(away_after=3, hostless_after=4), deals.cheat(3, stored=True)
    laptop = browsers.open(f"{server.url}/{party.code}/host", LAPTOP, party.cookie(HOST), HIDDEN)
    table = laptop.context.new_page()
    table.goto(f"{server.url}/{party.code}/table")
    phone, new = browsers.phone(server, party, "B"), browsers.open(f"{server.url}/{party.code}")
    button(new, "I'm C").tap()
    phone.locator("summary", has_text="A new phone says it's C").tap()
    phone.get_by_label("Digits on the new phone").fill(new.locator("#digits").inner_text())
    button(phone, "Approve").tap()
    until(lambda: cards(new, "#hand"))
    button(phone, "Become a co-host").tap()
    button(phone, "Skip this turn").tap()
    expect(phone.locator("#headline")).to_contain_text("Your turn")
    assert party.reload().device(HOST).away
    laptop.evaluate("window.behind = false")
    until(lambda: not party.reload().device(HOST).away)


def test_a_locked_rooms_join_page_gains_a_seat_that_goes_away(browsers, server, sockets):
    party = Party(["Sam", "Lee"], stored=True)
    party.tap(HOST, "lock", locked=True)
    page = browsers.open(f"{server.url}/{party.code}")
    page.get_by_label("Your name").fill("half a na")
    party.mark("Sam", away=True)
    sockets(server, party, HOST, "host").tap("lock", locked=True)
    expect(button(page, "I'm Sam")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("half a na")
    assert "Lee" not in page.content()
    button(page, "I'm Sam").tap()
    expect(page.locator("#digits")).to_be_visible()


def test_a_host_who_closed_their_tab_finds_three_ways_back(browsers, server):
    party = Party(stored=True)
    page, host = browsers.open(server.url, LAPTOP, party.cookie(HOST)), f"/{party.code}/host"
    page.get_by_role("link", name=f"Back to room {party.code}").click()
    expect(page).to_have_url(server.url + host)
    page.goto(server.url)
    page.get_by_label("Room code").fill(party.code)
    button(page, "Join").click()
    expect(page).to_have_url(server.url + host)
    page.get_by_role("link", name="Take a seat").click()
    page.get_by_role("link", name="Back to the host's controls").click()
    expect(page).to_have_url(server.url + host)
    assert party.code not in browsers.open(server.url).content()


def test_a_host_on_a_phone_sits_down_from_their_own_page(browsers, server):
    page = browsers.open(server.url)
    button(page, "Host a party").tap()
    expect(page.get_by_label("Your name")).to_be_focused()
    host_page = page.url
    # No person types a name within the half second for which a new page rests.
    connected(page).wait_for_function(SETTLED)
    page.keyboard.type("ana \n")
    expect(page.locator("#headline")).to_contain_text("ana")
    expect(page.locator("#join-qr").first).to_be_in_viewport()
    expect(button(page, "Host controls")).to_be_visible()
    party = Party(["Sam", "Lee"], stored=True, code=host_page.split("/")[3])
    button(page, "Start Cheat").tap()
    button(page, "Got it").tap()
    expect(page.locator("#hand [data-card]").first).to_be_visible()
    assert party.reload().seated == ["ana", "Sam", "Lee"]
    page.goto(host_page)
    expect(page.get_by_label("Your name")).to_have_count(0)


def test_partners_who_type_at_once_both_see_both(browsers, server, wifi):
    party = Party(4, stored=True)
    party.tap(HOST, "start", key="chems")
    slow, quick = (
        browsers.phone(site, party, name).get_by_label("Secret signal")
        for site, name in ((wifi, "A"), (server, "C"))
    )
    slow.fill("wink")
    until(lambda: party.reload().room.match.notes[0].text == "wink")
    expect(quick).to_have_value("wink")
    wifi.stall()
    slow.fill("wink\nand nod")
    quick.fill("yawn")
    until(lambda: party.reload().room.match.notes[0].text == "yawn")
    wifi.restore()
    for field in (slow, quick):
        expect(field).to_have_value("yawn\nand nod")


def test_a_turn_that_runs_out_empties_the_tray_and_names_the_card(browsers, server):
    party = deals.cheat(stored=True, A="AS 5C 9D")
    phone = browsers.phone(server, party, "A")
    button(phone, "Hide my hand").tap()
    expect(phone.locator("#tray")).to_have_text("Tap the eye to play")
    button(phone, "Hide my hand").tap()
    expect(phone.locator("#tray")).to_have_text("Tap cards to choose them")
    for name in ("AS", "5C"):
        card(phone, "#hand", name).tap()
    party.reload().options("cheat", no_passing=1, turn_timer=1)
    expect(phone.locator("#moves")).to_contain_text("Your time ran out")
    assert cards(phone, "#tray") == []
    assert sorted(cards(phone, "#moves") + cards(phone, "#hand")) == ["5C", "9D", "AS"]


def test_every_button_works_on_a_translated_page(browsers, server):
    party = Party(4, stored=True, taught=False)
    party.tap(HOST, "start", key="chems")
    phone, tv = browsers.phone(server, party, "A"), browsers.table(server, party)

    def press(page, target):
        page.evaluate(TRANSLATE)
        target.locator("font").first.click()

    press(tv, button(tv, "Got it"))
    expect(tv.locator("#lesson")).to_be_hidden()
    press(phone, button(phone, "Got it"))
    idea = phone.locator("[data-idea]:visible").first
    first = idea.inner_text()
    press(phone, button(phone, "More ideas"))
    expect(idea).not_to_have_text(first)
    press(phone, idea)
    expect(phone.get_by_label("Secret signal")).to_have_value(idea.inner_text())
    press(phone, button(phone, "Ready"))
    until(lambda: party.reload().state.ready == (0,))


@pytest.mark.parametrize("state", ["live", "polling"])
def test_a_page_from_before_an_upgrade_loads_itself_afresh(browsers, wifi, state):
    wifi.allows_sockets, party = state == "live", Party(1, stored=True)
    phone = browsers.open(f"{wifi.url}/{party.code}", cookie=party.cookie("A"), script=OLD_AT_FIRST)
    expect(phone.locator("body")).to_have_attribute("data-loads", "2")
    connected(phone, state)
    button(phone, "Menu").tap()
    expect(phone.locator("body")).to_have_attribute("data-loads", "2")
