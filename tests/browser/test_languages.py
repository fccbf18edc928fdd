"""One table, and each phone in its owner's language."""

import re

import pytest
from playwright.sync_api import expect

from rig.server import until
from tests.support import deals, pseudo
from tests.support.browsers import button, cards, connected
from tests.support.journeys import choose, exchange
from tests.support.languages import said, strays
from tests.support.party import HOST, Party
from tests.support.scenes import SCENES

BROWSERS = {"A": "es-MX", "B": "de-AT", "C": "ja-JP", "D": "ar-EG"}
SPOKEN = {"A": "es", "B": "de", "C": "ja", "D": "ar"}
NO_SOCKETS = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url.replace("/socket", "/nothing")); }
}"""
RECORDER = """window.shown = [];
new MutationObserver(() => {
    document.querySelectorAll("#stage, #answer").forEach((each) => shown.push(each.outerHTML));
}).observe(document, { childList: true, subtree: true })"""
CENTRES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
})"""


def press(phones, name, english):
    button(phones[name], said(SPOKEN[name], english)).last.tap()


def speaks(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    return page


def sit_down(browsers, server, party):
    party.tap(HOST, "set_tv_language", language="fr")
    return browsers.table(server, party, script=RECORDER), {
        name: browsers.phone(server, party, name, locale=locale, script=RECORDER)
        for name, locale in BROWSERS.items()
    }


def none_got_anothers_words(tv, phones):
    everyone = ["en", "fr", *SPOKEN.values()]
    for page, language in ((tv, "fr"), *zip(phones.values(), SPOKEN.values(), strict=True)):
        phrases = set().union(*map(pseudo.phrases, page.evaluate("[...new Set(shown)]")))
        phrases -= {"Français", "Español", "English", "Deutsch", "日本語"}
        assert strays(phrases, language, everyone) == []
        assert len(strays(phrases, "pl", [language])) > 5


def test_cheat_in_four_languages(browsers, server):
    party = Party(4, stored=True)
    party.options("cheat", wait=0, reveal=2, last_play=60)
    deals.start_cheat(party, A="KS 2H", B="2S")
    tv, phones = sit_down(browsers, server, party)
    choose(phones["A"], ["KS"])
    button(phones["A"], said("es", "Play as %(claim)s", claim=said("es", "one ace"))).tap()
    for name, phone in phones.items():
        expect(phone.locator("#felt")).to_contain_text(said(SPOKEN[name], "one ace"))
    assert phones["B"].locator('#hand [data-card^="2"]').count() == 1
    press(phones, "D", "Cheat!")
    expect(tv.locator("#scene")).to_contain_text(said("fr", "Liar!"))
    expect(phones["D"].locator("#scene")).to_contain_text(said("ar", "Good call!"))
    expect(phones["B"].locator("#pass")).to_be_enabled()
    choose(phones["B"], ["2S"])
    phones["B"].locator("#lay").tap()
    for name in "ACD":
        press(phones, name, "Let it go")
    for name, phone in phones.items():
        wins = said(SPOKEN[name], "%(name)s wins!", name="B")
        expect(phone.locator(".winner")).to_contain_text(wins)
    none_got_anothers_words(tv, phones)


@pytest.mark.slow
def test_chems_in_four_languages(browsers, server):
    party = Party(4, stored=True)
    party.options("chems", points=1, quiet=120)
    deals.start_chems(party, "QS 9H 4D 7C", A="QH QD QC 5C")
    tv, phones = sit_down(browsers, server, party)
    faces = [phones[name].locator('#row [data-card="QS"]') for name in "AB"]
    assert [face.get_attribute("data-face") for face in faces] == ["Q", "D"]
    exchange(phones["A"], "5C", "QS")
    press(phones, "B", "Done")
    press(phones, "C", "Chems!")
    expect(tv.locator("#scene")).to_contain_text(said("fr", "four queens"))
    for name, phone in phones.items():
        expect(phone.locator(".recap")).to_contain_text(said(SPOKEN[name], "Round by round"))
    none_got_anothers_words(tv, phones)


@pytest.mark.parametrize("state", ["live", "polling"])
def test_a_phone_changes_language_in_mid_game_and_remembers_it(browsers, server, state):
    party = deals.cheat(stored=True, A="AS KH")
    script = NO_SOCKETS if state == "polling" else None
    phone = browsers.phone(server, party, "A", state=state, script=script)
    other = browsers.phone(server, party, "B")
    button(phone, "Menu").tap()
    phone.locator("#language").select_option(label="Polski")
    connected(speaks(phone, "pl"), state)
    assert cards(phone, "#hand") == ["AS", "KH"]
    button(phone, said("pl", "Pass")).tap()
    expect(phone.locator("#felt")).to_contain_text(said("pl", "%(name)s passed", name="A"))
    expect(other.locator("#felt")).to_contain_text("A passed")
    phone.goto(server.url)
    speaks(phone, "pl")


def test_changing_language_on_the_join_page_keeps_what_was_typed(browsers, server):
    party = Party(2, stored=True)
    phone = browsers.open(f"{server.url}/{party.code}")
    phone.get_by_label("Your name").fill("Noor")
    phone.get_by_label("I'm on water").check()
    phone.get_by_label("Language").select_option(label="العربية")
    expect(speaks(phone, "ar").locator("html")).to_have_attribute("dir", "rtl")
    expect(phone.locator("#name")).to_have_value("Noor")
    expect(phone.locator("#water")).to_be_checked()
    button(phone, said("ar", "Join")).tap()
    expect(connected(phone).locator("#stage")).to_contain_text(said("ar", "You're in!"))


def test_the_tv_speaks_the_hosts_language_until_the_host_sets_another(browsers, server):
    party = Party(4, stored=True)
    tv = speaks(browsers.table(server, party, locale="ja"), "en")
    host = browsers.host(server, party, locale="it-CH")
    connected(speaks(tv, "it"))
    host.get_by_label(said("it", "The TV speaks")).select_option(label="Português")
    expect(speaks(tv, "pt-BR").locator("#stage")).to_contain_text(said("pt-br", "Scan to play"))
    host.reload()
    connected(speaks(host, "it"))
    assert party.reload().room.settings.tv_language == "pt-br"


def test_arabic_mirrors_the_screen_but_the_seats_still_run_clockwise(browsers, server):
    party = SCENES["chems-exchange"]().party
    tv = browsers.table(server, party)
    seats, ((tally, _),) = tv.evaluate(CENTRES, ".seat"), tv.evaluate(CENTRES, "#tally")
    browsers.host(server, party, locale="ar")
    connected(speaks(tv, "ar"))
    assert tv.evaluate(CENTRES, "#tally")[0][0] == pytest.approx(1280 - tally, abs=2)
    moved = [x - was for (x, _), (was, _) in zip(tv.evaluate(CENTRES, ".seat"), seats, strict=True)]
    assert max(moved) - min(moved) <= 2 < min(moved)


@pytest.mark.parametrize(
    ("locale", "own"),
    [("en", []), ("es", []), ("ja", ["languages/ja"]), ("pl", ["baloo", "languages/pl"])],
)
def test_a_phone_downloads_nothing_for_another_language(browsers, server, locale, own):
    phone = browsers.phone(server, deals.cheat(stored=True), "A", locale=locale)
    loaded = "performance.getEntriesByType('resource').map((each) => each.name).join(' ')"
    until(lambda: "woff2" in phone.evaluate(loaded))
    phone.evaluate("document.fonts.ready")
    found = re.findall(r"languages/[\w-]+|baloo|mirrored", phone.evaluate(loaded))
    assert sorted(set(found)) == own
