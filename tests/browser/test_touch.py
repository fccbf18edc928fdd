"""What a finger is doing survives whatever everyone else does."""

from playwright.sync_api import expect

from rig.server import until
from tests.support import deals
from tests.support.browsers import button, cards, connected
from tests.support.fingers import hold, middle
from tests.support.party import HOST, Party


def card(page, where, name):
    return page.locator(f'{where} [data-card="{name}"]')


def test_chosen_cards_survive_other_plays_and_a_reconnect(browsers, server, wifi, sockets):
    party = deals.cheat(stored=True, A="AS 5C", B="2S 2H 9D")
    party.options("cheat", wait=0)
    phone = browsers.phone(wifi, party, "B")
    for name in ("2S", "9D", "2H", "9D"):
        card(phone, "#hand", name).tap()
    sockets(server, party, "A").tap("lay", turn=1, cards=["AS"])
    with phone.expect_websocket():
        wifi.drop()
    button(connected(phone), "Play as two twos").tap()
    until(lambda: cards(phone, "#hand") == ["9D"])
    assert cards(phone, "#tray") == []


def test_a_stack_gives_up_its_cards_one_by_one_and_four_is_the_most(browsers, server):
    twins = "AS AS AH AH AD 2S 2S 2H 3S 4S 5S 6S 7S 8S 9S 10S"
    phone = browsers.phone(server, deals.cheat(7, stored=True, A=twins), "A")
    aces = card(phone, "#hand", "AS")
    expect(aces).to_have_attribute("data-count", "5")
    for _ in range(4):
        aces.tap()
    card(phone, "#hand", "3S").tap()
    expect(phone.locator("#answer")).to_contain_text("Four cards at most")
    card(phone, "#tray", "AH").first.tap()
    button(phone, "Play as three aces").tap()
    until(lambda: cards(phone, "#hand")[:3] == ["AH", "AD", "2S"])


def test_typing_survives_the_partner_and_the_rest_of_the_table(browsers, server, sockets):
    party = Party(4, stored=True)
    party.tap(HOST, "start", key="chems")
    phone, partner = browsers.phone(server, party, "A"), sockets(server, party, "C")
    field = phone.get_by_label("Secret signal")
    field.tap()
    phone.keyboard.type("wink ")
    partner.tap("ready", round=0)
    sockets(server, party, HOST, "host").tap("make_host", player=1)
    expect(button(phone, "Host controls")).to_be_visible()
    phone.keyboard.type("twice\nand nod")
    expect(field).to_be_focused()
    button(phone, "Ready").tap()
    partner.sees("wink twice and nod")
    expect(button(phone, "Ready")).to_be_disabled()
    partner.tap("write_note", text="yawn\nloudly")
    expect(field).to_have_value("yawn\nloudly")


def test_a_press_survives_a_change_and_keeps_the_meaning_it_began_with(browsers, server, sockets):
    party = deals.chems(4, stored=True, A="2S 3S 4S 5S", B="2H 3H 4H 5H", row="KS KH KD KC")
    deals.discard(party, "A", "2S")
    phone, b = browsers.phone(server, party, "A"), sockets(server, party, "B")
    hold(card(phone, "#row", "KS"))
    b.tap("discard", row=1, card="2H")
    b.tap("take", row=1, card="KS")
    expect(card(phone, "#row", "KS")).to_have_count(0)
    phone.mouse.up()
    expect(phone.locator("#answer")).to_have_text("B got there first.")

    hold(card(phone, "#row", "KH"))
    b.tap("discard", row=1, card="3H")
    expect(card(phone, "#row", "3H")).to_be_visible()
    phone.mouse.up()
    until(lambda: cards(phone, "#hand") == ["KH", "3S", "4S", "5S"])


def test_a_drag_sorts_the_hand_and_never_discards(browsers, server):
    party = deals.chems(4, stored=True, A="2S 3S 4S 5S")
    phone = browsers.phone(server, party, "A")

    def drag(name, *path):
        hold(card(phone, "#hand", name))
        for point in path:
            phone.mouse.move(*point, steps=4)
        phone.mouse.up()

    home, third = middle(card(phone, "#hand", "2S")), middle(card(phone, "#hand", "4S"))
    drag("2S", third, home)
    drag("2S", (home[0], home[1] - 200))
    drag("2S", third)
    until(lambda: cards(phone, "#hand") == ["3S", "4S", "2S", "5S"])
    card(phone, "#hand", "5S").press("ArrowLeft")
    until(lambda: cards(phone, "#hand") == ["3S", "4S", "5S", "2S"])
    expect(card(phone, "#hand", "5S")).to_be_focused()
    assert party.reload().state.exchanges == 0


def test_a_playing_hosts_controls_are_one_tap_away_and_stay_open(browsers, server, sockets):
    party = deals.cheat(stored=True)
    party.tap(HOST, "make_host", player=2)
    phone = browsers.phone(server, party, "B")
    button(phone, "Host controls").tap()
    phone.get_by_text("Cheat settings").tap()
    field = phone.get_by_label("Seconds to wait after a play")
    field.fill("soon")
    sockets(server, party, "A").tap("pass", turn=1)
    field.press("Enter")
    expect(phone.locator("#host-sheet .answer")).to_contain_text("use a number from 0 to 120")
    expect(field).to_have_value("soon")
    button(phone, "Pause").tap()
    expect(phone.locator("#host-sheet")).to_be_hidden()
    button(phone, "Resume").tap()
    expect(button(phone, "Pass")).to_be_enabled()


def test_a_lost_cookie_gets_its_seat_back_only_with_approval(browsers, server):
    party = deals.cheat(["Ana", "Sam", "Lee"], stored=True)
    party.mark("Sam", away=True)
    host, tv = browsers.host(server, party), browsers.table(server, party)
    new = browsers.open(f"{server.url}/{party.code}")
    new.get_by_label("Your name").fill("sam")
    button(new, "Join").tap()
    expect(new.get_by_role("alert")).to_have_text("Someone else with that name? Add an initial.")
    expect(new.get_by_role("button").first).to_have_text("I'm Sam")
    button(new, "I'm Sam").tap()
    digits = new.locator("#digits").inner_text()
    assert cards(connected(new), "body") == []
    host.locator("#alerts").get_by_text("A new phone says it's Sam").click()
    host.get_by_label("Digits on the new phone").fill(digits)
    button(host, "Approve").click()
    until(lambda: cards(new, "#hand") == list(party.hand("Sam")))
    expect(tv.locator("#notice")).to_have_text("The host moved Sam to a new phone.")
    old = browsers.open(f"{server.url}/{party.code}", cookie=party.cookie("Sam"))
    assert cards(old, "body") == []


def test_copy_link_works_on_plain_http(browsers, server):
    party = Party(1, stored=True)
    phone = browsers.phone(server, party, "A")
    assert phone.evaluate("navigator.clipboard") is None
    button(phone, "Copy link").tap()
    assert phone.evaluate("String(getSelection())").strip() == f"{server.url}/{party.code}"
    expect(phone.locator("#answer")).to_have_text("Copied")


def test_cards_that_fit_are_marked_and_chosen_ahead_so_that_a_turn_is_one_tap(
    browsers, server, sockets
):
    party = deals.cheat(9, stored=True, A="AS 5C", B="2S 2H 9D JC")
    phone = browsers.phone(server, party, "B")
    expect(phone.locator("#due")).to_contain_text("Your next: twos")
    for marked in phone.locator("#hand .fits").all():
        marked.tap()
    sockets(server, party, "A").tap("pass", turn=1)
    button(phone, "Play as two twos").tap()
    expect(phone.locator("#due")).to_contain_text("Your next: jacks")
    expect(phone.locator("#hand .fits")).to_have_attribute("data-card", "JC")
    assert cards(phone, "#hand") == ["9D", "JC"]


def test_the_four_are_large_and_side_by_side_and_no_card_moves(browsers, server, sockets):
    def boxes(page):
        return {name: card(page, "#row", name).bounding_box() for name in cards(page, "#row")}

    party = deals.chems(8, stored=True, row="KS KH KD KC")
    still = {"reduced_motion": "reduce"}
    pages = (browsers.phone(server, party, "A", **still), browsers.table(server, party, **still))
    before = [boxes(page) for page in pages]
    for name in "BCDEFGH":
        sockets(server, party, name).tap("discard", row=1, card=party.hand(name)[0])
    for page, four in zip(pages, before, strict=True):
        expect(page.locator("#row [data-card]")).to_have_count(11)
        now = boxes(page)
        assert {name: now.pop(name) for name in four} == four
        assert len({box["y"] for box in four.values()}) == 1
        assert four["KS"]["width"] > 1.4 * max(box["width"] for box in now.values())
