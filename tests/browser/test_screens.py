"""Every screen in every state: it fits, nothing overlaps, and axe-core finds no fault."""

import pytest
from playwright.sync_api import expect

from partygames.games.cards import DECK
from partygames.games.registry import GAMES
from partygames.rooms.storage import owner
from rig.slow_link import SlowLink
from tests.support import deals
from tests.support.browsers import LAPTOP, PHONE, TV, button
from tests.support.inspection import CROWDED, OUT_OF_REACH, PHONES
from tests.support.party import HOST, Party
from tests.support.scenes import SCENES, SIX

# A first-generation iPhone SE with its browser's bars showing.
SHORTEST = (320, 454)
TVS = [TV, (1920, 1080), (3840, 2160)]
EVERY_RUN = ("cheat-claim-worst",)
TALLY_PAGE = """() => [
    document.getElementById("tally-more").textContent,
    [...document.querySelectorAll("#tally [data-player]")].flatMap((line, index) => {
        const { x, top, bottom } = line.getBoundingClientRect();
        const shows = (y) => line.contains(document.elementFromPoint(x + 20, y));
        return shows(top + 9) && shows(bottom - 9) ? [index + 1] : [];
    }),
]"""
ADD_RULE = """(rule) => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].insertRule(rule);
}"""


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n in EVERY_RUN else pytest.mark.slow) for n in SCENES]
)
def test_every_state_of_a_room(browsers, server, look, name):
    scene = SCENES[name]()
    party = scene.party
    for number, guest in enumerate(scene.phones):
        phone = browsers.phone(server, party, guest)
        look(phone, f"{name}-{number}", PHONES, must_fit=name not in CROWDED)
        assert phone.evaluate(OUT_OF_REACH) == []
        browsers.close()
    tv = browsers.table(server, party, cookie=party.cookie("tv"))
    slides = tv.locator("[data-reel] > *").count() if tv.locator("#hold").is_visible() else 0
    if slides:
        button(tv, "Hold this slide").click()
    look(tv, name, TVS)
    for slide in range(1, slides):
        tv.evaluate("(slide) => Party.showSlide(slide)", slide)
        look(tv, f"{name}-slide-{slide + 1}", [TV])
    # A 4K table that is left open takes much of the machine.
    browsers.close()
    look(browsers.host(server, party), name, [LAPTOP, PHONE])
    assert look.faults == []


@pytest.mark.slow
def test_big_plays_fit_the_shortest_phone(browsers, server, look):
    party = Party(7, stored=True)
    party.options("cheat", big_plays=1)
    deals.start_cheat(party, A=" ".join(DECK[::3]))
    look(browsers.phone(server, party, "A"), "big-plays", [SHORTEST])
    assert look.faults == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in SCENES if name.startswith(tuple(GAMES))])
def test_large_text_and_short_screens_cover_nothing_and_every_button_can_be_reached(
    browsers, server, look, name
):
    scene = SCENES[name]()
    for guest in scene.phones[:1]:
        phone = browsers.phone(server, scene.party, guest)
        look(phone, name, [SHORTEST], must_fit=False)
        text_size = {"fontSizes": {"standard": 32}}
        phone.context.new_cdp_session(phone).send("Page.setFontSizes", text_size)
        expect(phone.locator("html")).to_have_css("font-size", "32px")
        look(phone, f"{name}-large-text", [(375, 667)], must_fit=False)
        assert phone.evaluate(OUT_OF_REACH) == []
    assert look.faults == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chems-sweep", "chems-verdict", "cheat-claim-worst", "lobby"])
def test_a_notice_leaves_the_headline_clear(browsers, server, sockets, look, name):
    scene = SCENES[name]()
    phone = browsers.phone(server, scene.party, scene.phones[0])
    tv = browsers.table(server, scene.party)
    host = sockets(server, scene.party, HOST, "host")
    for page, sizes in ((phone, PHONES), (tv, [TV])):
        page.evaluate(ADD_RULE, ".notice > span { transform: none !important }")
        for size in sizes:
            host.tap("set_part", player=2, part="watches")
            expect(page.locator("#notice")).to_contain_text("sit the next game out")
            look(page, f"{name}-notice", [size])
    assert look.faults == []


@pytest.mark.slow
def test_a_later_page_of_a_long_tally(browsers, server, look):
    tv = browsers.table(server, SCENES["chems-exchange-worst"]().party)
    expect(tv.locator("#tally-more")).to_contain_text("of 40")
    tv.locator("#tally").evaluate(
        "tally => new Promise(turned => tally.addEventListener('scroll', () => turned()))"
    )
    look(tv, "tally-later-page", [TV])
    said, showing = tv.evaluate(TALLY_PAGE)
    assert said == f"{showing[0]}–{showing[-1]} of 40"
    assert look.faults == []


@pytest.mark.slow
def test_the_offline_sign(browsers, server, look):
    party = SCENES["chems-exchange-worst"]().party
    phone, tv = browsers.phone(server, party, party.seated[0]), browsers.table(server, party)
    for page, sizes in ((phone, PHONES), (tv, TVS)):
        page.evaluate(ADD_RULE, ".offline { display: block !important }")
        assert page.get_by_text("Offline. Reconnecting").is_visible()
        look(page, "offline", sizes)
    assert look.faults == []


@pytest.mark.slow
def test_every_sheet(browsers, server, look):
    party = SCENES["chems-exchange"]().party
    phone = browsers.phone(server, party, "Ana")
    for name in ("Note", "Menu", "Host controls"):
        button(phone, name).tap()
        phone.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        look(phone, f"sheet-{name.split()[0].lower()}", PHONES)
        button(phone, "Close").tap()
    button(phone, "Host controls").tap()
    button(phone, "Redeal").tap()
    look(phone, "sheet-ask", PHONES)
    assert look.faults == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        *("lobby", "chems-exchange-worst", "chems-verdict", "chems-verdict-worst"),
        *("cheat-claim-worst", "cheat-reveal", "cheat-big-reveal", "cheat-guessed"),
    ],
)
def test_the_table_beside_the_hand(browsers, server, look, name):
    scene = SCENES[name]()
    page = browsers.phone(server, scene.party, scene.phones[0], TV)
    table = page.frame_locator("#beside iframe")
    expect(table.locator("body")).to_have_attribute("data-connection", "live")
    look(page, f"{name}-beside", [TV, (1024, 768), (768, 1024), (1920, 1080)])
    assert page.evaluate(OUT_OF_REACH) == []
    assert look.faults == []


@pytest.mark.slow
def test_a_poor_link_is_shown_without_crowding_the_hand(browsers, server, look):
    party = SCENES["poor-link-worst"]().party
    with SlowLink(server, 150) as far:
        phone = browsers.phone(far, party, party.seated[0])
        expect(phone.locator("#slow")).to_be_visible(timeout=20_000)
        look(phone, "poor-link", PHONES)
    assert look.faults == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["lobby", "lobby-worst", "lobby-with-rules"])
def test_a_table_in_the_hosts_own_browser(browsers, server, look, name):
    party = SCENES[name]().party
    look(browsers.table(server, party, cookie=party.cookie(HOST)), f"{name}-hosted", [TV])
    assert look.faults == []


@pytest.mark.slow
def test_the_join_page_in_large_text(browsers, server, look):
    phone = browsers.open(f"{server.url}/{Party(SIX, stored=True).code}")
    text_size = {"fontSizes": {"standard": 32}}
    phone.context.new_cdp_session(phone).send("Page.setFontSizes", text_size)
    phone.get_by_label("I'm on water").check()
    phone.evaluate("scrollTo(0, 0)")
    look(phone, "join-large-text", [(375, 667)])
    assert look.faults == []


@pytest.mark.slow
def test_every_plain_page(browsers, server, look):
    party = Party(SIX, stored=True)
    party.mark("Lee", away=True)
    room = f"/{party.code}"
    paths = {"home": "/", "wrong-code": "/ZZZZZ", "join": room, "not-host": f"{room}/host"}
    page = browsers.open(server.url)
    for name, path in (paths | {"no-page": "/no/such/page"}).items():
        page.goto(server.url + path)
        look(page, name, [*PHONES, LAPTOP])
    page.goto(server.url + owner.new_link("") + "/home")
    page.goto(f"{server.url}{room}/internet")
    button(page, "Use this address").tap()
    expect(page.locator("#problem")).to_be_visible()
    look(page, "internet", [*PHONES, LAPTOP])
    page.goto(server.url + room)
    page.get_by_label("Your name").fill("Lee")
    button(page, "Join").tap()
    expect(page.locator("#problem")).to_be_visible()
    look(page, "back-on-a-new-phone", PHONES)
    assert look.faults == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["finale", "finale-worst"])
def test_the_picture_of_the_night(browsers, server, look, name):
    scene = SCENES[name]()
    address, cookie = (
        f"{server.url}/{scene.party.code}/picture",
        scene.party.cookie(scene.phones[0]),
    )
    page = browsers.open(address, cookie=cookie)
    expect(page.locator("#picture")).to_be_visible()
    look(page, name.replace("finale", "picture"), [*PHONES, LAPTOP])
    assert look.faults == []


@pytest.mark.slow
@pytest.mark.parametrize("key", ["chems", "cheat"])
def test_every_step_of_a_drill(browsers, server, look, key):
    phone = browsers.phone(server, SCENES[f"{key}-lesson"]().party, "Ana")
    for step in range(2, 5):
        phone.locator("dialog[open] [data-next]:visible").tap()
        look(phone, f"{key}-drill-{step}", PHONES)
    assert look.faults == []


def test_the_inspection_finds_planted_faults(browsers, server, look):
    phone = browsers.phone(server, SCENES["cheat-claim"]().party, "Sam")
    phone.evaluate("""() => {
        document.getElementById("pass").style.cssText = "min-height: 0; height: 30px";
        document.getElementById("call").style.transform = "translateX(-200px)";
        document.getElementById("open-menu").style.transform = "translateY(-30px)";
        document.getElementById("open-menu").removeAttribute("aria-label");
    }""")
    look(phone, "planted", [PHONE])
    for fault in ("×30", "overlaps", "off the screen", "button-name"):
        assert fault in " ".join(look.faults)
