"""The fullest screens in the longest words and the other scripts: they still fit."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, PHONE, TV, button
from tests.support.inspection import CROWDED, OUT_OF_REACH, PHONES
from tests.support.languages import said
from tests.support.party import HOST, Party
from tests.support.scenes import SCENES, SIX

pytestmark = pytest.mark.slow
SMALL = PHONES[:3]
# Only a table of four has its team names in the score.
WORST = [name for name in SCENES if f"{name}-worst" not in SCENES or name == "chems-sweep"]


def pytest_generate_tests(metafunc):
    if "language" in metafunc.fixturenames:
        metafunc.parametrize("language", metafunc.config.getoption("--languages").split(","))


@pytest.mark.parametrize("name", WORST)
def test_every_state_of_a_room(browsers, server, look, name, language):
    scene = SCENES[name]()
    party, label = scene.party, f"{language}-{name}"
    party.tap(HOST, "set_tv_language", language=language)
    party.hush()
    for number, guest in enumerate(scene.phones):
        phone = browsers.phone(server, party, guest, locale=language)
        look(phone, f"{label}-{number}", SMALL, must_fit=name not in CROWDED)
        assert phone.evaluate(OUT_OF_REACH) == []
        browsers.close()
    tv = browsers.table(server, party, cookie=party.cookie("tv"))
    slides = tv.locator("[data-reel] > *").count() if tv.locator("#hold").is_visible() else 0
    if slides:
        tv.locator("#hold").click()
    look(tv, label, [TV])
    for slide in range(1, slides):
        tv.evaluate("(slide) => Party.showSlide(slide)", slide)
        look(tv, f"{label}-slide-{slide + 1}", [TV])
    assert look.faults == []


@pytest.mark.parametrize("name", ["lobby-worst", "chems-exchange", "cheat-won"])
def test_the_hosts_page(browsers, server, look, name, language):
    host = browsers.host(server, SCENES[name]().party, locale=language)
    host.evaluate("document.querySelectorAll('details:not(.guest *)').forEach(d => d.open = true)")
    look(host, f"{language}-{name}", [LAPTOP, PHONE])
    assert look.faults == []


def test_every_sheet(browsers, server, look, language):
    phone = browsers.phone(server, SCENES["chems-exchange"]().party, "Ana", locale=language)
    for name in ("Note", "Menu", "Host controls"):
        button(phone, said(language, name)).tap()
        phone.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        look(phone, f"{language}-sheet-{name.split()[0].lower()}", SMALL)
        phone.locator("dialog[open] header [data-close]").tap()
    assert look.faults == []


def test_the_plain_pages_and_the_picture(browsers, server, look, language):
    party, ended = Party(SIX, stored=True), SCENES["finale-worst"]()
    page = browsers.open(server.url, cookie=ended.party.cookie(ended.phones[0]), locale=language)
    for name, path in {"home": "", "wrong-code": "ZZZZZ", "join": party.code}.items():
        page.goto(f"{server.url}/{path}")
        look(page, f"{language}-{name}", SMALL)
    page.goto(f"{server.url}/{ended.party.code}/picture")
    expect(page.locator("#picture")).to_be_visible()
    look(page, f"{language}-picture", [PHONE, LAPTOP])
    assert look.faults == []
