"""Every screen in every state: it fits, nothing overlaps, and axe-core finds no fault."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, PHONE, TV, button
from tests.support.party import Party
from tests.support.scenes import SCENES, SIX

INSPECT = (Path(__file__).parents[1] / "support/inspect.js").read_text(encoding="utf-8")
PHONES = [PHONE, (320, 560), (640, 320), (768, 1024)]
TVS = [TV, (1920, 1080), (3840, 2160)]
EVERY_RUN = ("chems-exchange-worst", "cheat-claim-worst")
SETTLED = """async () => {
    await document.fonts.ready;
    const ends = (each) => each.effect.getComputedTiming().endTime < Infinity;
    document.getAnimations().forEach((each) => (ends(each) ? each.finish() : each.cancel()));
}"""
ADD_RULE = """(rule) => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].insertRule(rule);
}"""


@pytest.fixture
def look(request):
    """Checks a page at each size, and photographs it for the gallery."""
    folder, faults = request.config.getoption("--gallery"), []

    def look_at(page, label, sizes):
        kind = page.locator("html").get_attribute("class")
        for width, height in reversed(sizes):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(SETTLED)
            scrolls = kind in ("plain", "host")
            rules = {"margin": 0, "leastText": 9, "mayScroll": scrolls}
            if kind == "tv":
                rules |= {"margin": 0.05, "leastText": 24 * height / 720}
            faults.extend(f"{label} {width}: {fault}" for fault in page.evaluate(INSPECT, rules))
            if folder and label != "planted":
                path = Path(folder) / f"{kind}-{width}x{height}" / f"{label}.png"
                page.screenshot(path=path, full_page=scrolls)
        for violation in Axe().run(page).response["violations"]:
            where = [node["target"] for node in violation["nodes"]]
            faults.append(f"{label} {kind}: {violation['id']} at {where}")

    look_at.faults = faults
    return look_at


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n in EVERY_RUN else pytest.mark.slow) for n in SCENES]
)
def test_every_state_of_a_room(browsers, server, look, name):
    scene = SCENES[name]()
    party = scene.party
    for number, guest in enumerate(scene.phones):
        look(browsers.phone(server, party, guest), f"{name}-{number}", PHONES)
    tv = browsers.table(server, party, cookie=party.cookie("tv"))
    if name.removesuffix("-worst").endswith("-won"):
        # The winner's moment, before the recap covers it.
        tv.evaluate(ADD_RULE, "#recap { display: none !important }")
    look(tv, name, TVS)
    look(browsers.host(server, party), name, [LAPTOP, PHONE])
    assert look.faults == []


@pytest.mark.slow
def test_a_later_page_of_a_long_tally(browsers, server, look):
    tv = browsers.table(server, SCENES["chems-exchange-worst"]().party)
    tv.locator("#tally").evaluate(
        "tally => new Promise(turned => tally.addEventListener('scroll', () => turned()))"
    )
    look(tv, "tally-later-page", [TV])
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
    page.goto(server.url + room)
    page.get_by_label("Your name").fill("Lee")
    button(page, "Join").tap()
    expect(page.locator("#problem")).to_be_visible()
    look(page, "back-on-a-new-phone", PHONES)
    assert look.faults == []


def test_the_inspection_finds_planted_faults(browsers, server, look):
    phone = browsers.phone(server, SCENES["cheat-claim"]().party, "Sam")
    phone.evaluate("""() => {
        document.getElementById("pass").style.cssText = "min-height: 0; height: 30px";
        document.getElementById("call").style.transform = "translateX(-200px)";
        document.getElementById("lay").style.transform = "translateY(80px)";
        document.getElementById("open-menu").removeAttribute("aria-label");
    }""")
    look(phone, "planted", [PHONE])
    for fault in ("×30", "overlaps", "off the screen", "button-name"):
        assert fault in " ".join(look.faults)
