"""Characters, the drill, guesses and the picture, as a guest's thumb meets them."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_touch import card
from tests.support import deals
from tests.support.browsers import button, cards, connected
from tests.support.party import HOST, Party
from tests.support.scenes import SCENES


def test_a_guest_picks_a_character_and_changes_it_with_a_tap(browsers, server):
    party = Party(2, stored=True)
    tv, phone = browsers.table(server, party), browsers.open(f"{server.url}/{party.code}")
    assert phone.get_by_role("radio", name="Fox", include_hidden=True).count() == 0
    for _ in range(4):
        if not phone.get_by_role("radio", name="Owl").is_visible():
            button(phone, "More").tap()
    phone.get_by_role("radio", name="Owl").tap()
    expect(phone.locator("#me")).to_have_attribute("data-character", "owl")
    phone.get_by_label("Your name").fill("Uma")
    button(phone, "Join").tap()
    expect(tv.locator("#chip-3 .avatar")).to_have_attribute("data-character", "owl")
    button(connected(phone), "Change character").tap()
    expect(tv.locator("#chip-3 .avatar")).to_have_attribute("data-character", "pig")


@pytest.mark.parametrize(
    ("key", "taps"),
    [
        ("chems", ["two of clubs", "seven of clubs", "Chems!"]),
        ("cheat", ["ace of spades", "king of hearts", "Cheat!"]),
    ],
)
@pytest.mark.slow
def test_the_drill_has_each_thing_done_once_and_touches_no_real_card(browsers, server, key, taps):
    party = Party(4, stored=True, taught=False)
    party.tap(HOST, "start", key=key)
    phone, before = browsers.phone(server, party, "A"), party.state
    sheet = phone.get_by_role("dialog")
    for name in taps:
        button(sheet, name).tap()
    expect(sheet.get_by_text("You're ready.")).to_be_visible()
    button(phone, "Got it").tap()
    expect(sheet).to_be_hidden()
    assert party.reload().state == before


def test_a_player_guesses_and_can_leave_a_scene_with_their_cards_still_chosen(
    browsers, server, sockets
):
    party = deals.cheat(stored=True, A="9D 5C", C="3S 4S")
    party.options("cheat", suspense=0.2, reveal=60)
    deals.lay(party, "A", "9D")
    phone, tv = browsers.phone(server, party, "C"), browsers.table(server, party)
    card(phone, "#hand", "3S").tap()
    button(phone, "Lie").tap()
    expect(button(phone, "Lie")).to_have_attribute("aria-pressed", "true")
    sockets(server, party, "D").tap("call", play=1)
    expect(phone.get_by_role("heading", name="Liar!")).to_be_visible()
    button(phone, "Back to my hand").tap()
    card(phone, "#hand", "4S").tap()
    assert cards(phone, "#tray") == ["3S", "4S"]
    expect(tv.locator("#guessers")).to_contain_text("C 1")


def test_a_seat_fans_out_as_many_cards_as_it_holds(browsers, server):
    party = SCENES["cheat-claim-worst"]().party
    tv = browsers.table(server, party)
    fans = [tv.locator(f"#held-{seat} i").count() for seat in range(12)]
    assert fans == [len(hand) for hand in party.state.hands]
    assert max(fans) > 50


@pytest.mark.slow
def test_a_revealed_signal_is_unmasked_at_once_and_a_slide_can_be_held(browsers, server, sockets):
    party = SCENES["chems-won"]().party
    tv = browsers.table(server, party)
    for name in ("Ana", "Priya"):
        assert sockets(server, party, name).tap("reveal_signal") == ""
    unmasking = tv.locator(".unmasking")
    expect(unmasking).to_be_visible()
    button(tv, "Hold this slide").click()
    # The slide's time runs out before this promise is kept.
    unmasking.evaluate("""(slide) => {
        slide.dataset.seconds = 0.01;
        Party.showSlide([...slide.parentNode.children].indexOf(slide));
        return new Promise((done) => setTimeout(done, 50));
    }""")
    expect(unmasking).to_be_visible()
    button(tv, "Hold this slide").click()
    expect(tv.get_by_role("heading", name="How Ana and Priya won")).to_be_visible()


@pytest.mark.slow
def test_any_guest_saves_the_picture_of_the_night(browsers, server):
    party = SCENES["finale"]().party
    phone = browsers.phone(server, party, "Jo")
    phone.get_by_role("link", name="A picture of the night").tap()
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Save the picture").tap()
    assert download.value.suggested_filename == f"party-{party.code}.png"
    picture = Image.open(download.value.path()).convert("RGB")
    colours = {colour: count for count, colour in picture.getcolors(2**24)}
    # The frog's own green, and the fox's disc.
    assert picture.width == 1080
    assert min(colours[0x00, 0xD2, 0x6A], colours[0xFF, 0xC9, 0x33]) > 2000
    phone.get_by_role("link", name="Back to the party").tap()
    expect(connected(phone).locator("#finale")).to_be_visible()


@pytest.mark.parametrize("size", [(320, 560), (640, 320)])
@pytest.mark.slow
def test_with_no_tv_the_announcer_covers_no_seat_and_no_turn(browsers, server, sockets, size):
    party = deals.cheat(stored=True, A="AS AH")
    next_up, other = (browsers.phone(server, party, name, size) for name in "BC")
    sockets(server, party, "A").tap("lay", turn=1, cards=["AS"])
    expect(other.locator("#caption > span")).to_be_visible()
    box = other.locator("#caption > span").bounding_box()
    assert box["y"] + box["height"] <= other.locator("#seats").bounding_box()["y"] + 1
    assert box["x"] + box["width"] <= button(other, "Menu").bounding_box()["x"]
    expect(next_up.locator("#my-turn")).to_be_visible()
    expect(next_up.locator("#caption > span")).to_be_attached()
    assert not next_up.locator("#caption").is_visible()
