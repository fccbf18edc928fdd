"""From the laptop to the TV and the guests' phones."""

import re

import pytest
from playwright.sync_api import expect

from rig.requests import request
from tests.support import laptop as laptops
from tests.support.browsers import LAPTOP, PHONE, TV, button, connected, scan
from tests.support.party import HOST, Party

pytestmark = pytest.mark.slow
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"
WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0"
LINUX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36"
# The browser's own search for TVs would leave loopback, so these stand in for its two ends.
CONTROLLER = """
window.PresentationRequest = class extends PresentationRequest {
  constructor(urls) { super(urls); this.url = new URL(urls[0], location).href; }
  async start() {
    if (!window.hasTv) throw new DOMException("", "NotFoundError");
    return this.reconnect("first");
  }
  async reconnect(id) {
    return (window.link = Object.assign(new EventTarget(), {
      id, url: this.url, state: "connected",
      send(data) { this.sent = data; },
      terminate() { this.state = "terminated"; this.dispatchEvent(new Event("terminate")); },
    }));
  }
};
Object.defineProperty(navigator, "presentation", { value: {} });
"""
RECEIVER = """
window.link = { send(data) { this.sent = data; } };
const receiver = { connectionList: Promise.resolve({ connections: [link] }) };
Object.defineProperty(navigator, "presentation", { value: { receiver } });
"""


@pytest.fixture
def laptop(tmp_path, transactional_db):
    server = laptops.start(tmp_path)
    yield server
    server.kill()
    assert "Traceback" not in server.console


def test_a_table_opened_on_localhost_shows_an_address_for_phones(browsers, laptop):
    party = Party(stored=True)
    tv = browsers.table(laptop, party)
    assert scan(tv) == f"http://192.168.1.20:{laptop.port}/{party.code}"
    expect(tv.locator("#invite")).to_contain_text(scan(tv).removeprefix("http://"))
    expect(tv.locator("#invite")).to_contain_text("No guest Wi-Fi, mobile data or VPN")


def test_another_address_is_one_tap_away_and_the_tv_follows(browsers, laptop):
    party = Party(1, stored=True)
    host, tv = browsers.host(laptop, party), browsers.table(laptop, party)
    (other := button(host, re.compile("Ethernet 2"))).click()
    expect(other).to_have_attribute("aria-pressed", "true")
    for page in (host, tv):
        expect(page.locator("#invite")).to_contain_text("192.168.56.1")
        assert scan(page) == f"http://192.168.56.1:{laptop.port}/{party.code}"
        connected(page)

    def status(name, address, sender="127.0.0.1", **headers):
        path, form = f"/{party.code}/reach", {"address": address}
        headers |= {"Host": "localhost", "address": sender}
        return request(laptop, path, party.cookie(name), form, **headers).status

    assert status("A", "192.168.1.20") == 403
    assert status(HOST, "203.0.113.9") == 400
    assert status(HOST, "192.168.1.20", sender="127.0.0.2") == 204
    assert status(HOST, "192.168.1.20", X_Forwarded_For="203.0.113.9") == 204
    expect(tv.locator("#invite")).to_contain_text("192.168.56.1")


def test_the_host_is_led_through_the_causes_if_no_phone_arrives(browsers, laptop):
    party = Party(stored=True)
    host = browsers.host(laptop, party)
    browsers.table(laptop, party)
    expect(host.locator("#reached")).to_have_text("No other device has reached this computer yet.")
    firewall = host.get_by_text("Allow an app through Windows Firewall")
    expect(firewall).to_be_hidden()
    host.evaluate("() => { performance.now = () => document.timeline.currentTime + 41000 }")
    expect(firewall).to_be_visible()
    for cause in ("keep devices apart", "VPN", "Android", "Mobile hotspot"):
        expect(host.locator("#wont-load")).to_contain_text(cause)

    request(laptop, "/", address="127.0.0.2", Host="localhost")
    expect(host.locator("#reached")).to_have_text("1 other device has reached this computer.")
    # The panel moves when the first guest joins, and must not be emptied on the way.
    request(laptop, f"/{party.code}", "guest", {"name": "Sam"}, Host="localhost")
    expect(host.locator("#status")).to_contain_text("1 guest so far")
    assert "1 other device" in host.locator("#reach").inner_text()


@pytest.mark.parametrize(
    ("agent", "words"),
    [
        (None, "Chrome's menu"),
        (MAC, "AirPlay"),
        (WINDOWS, "Windows key"),
        (LINUX, "Cable"),
        (ANDROID, "/tv"),
    ],
    ids=["chrome", "mac", "windows", "linux", "android"],
)
def test_a_browser_that_cannot_cast_is_shown_one_way(browsers, server, agent, words):
    party = Party(stored=True)
    url = f"{server.url}/{party.code}/host"
    host = browsers.open(url, LAPTOP, party.cookie(HOST), user_agent=agent)
    expect(host.locator(".way:visible")).to_contain_text([words])
    expect(host.locator(".way:visible")).to_have_count(1)
    expect(button(host, "Cast")).to_have_count(0)


def test_cast_sends_the_table_and_leaves_its_switches_on_the_laptop(browsers, laptop):
    party = Party(1, stored=True)
    party.tap(HOST, "lock", locked=True)
    url, cookie = f"{laptop.url}/{party.code}/host", party.cookie(HOST)
    host = browsers.open(url, LAPTOP, cookie, script=CONTROLLER)
    button(host, "Cast").click()
    expect(host.locator("#answer")).to_contain_text("No TV was found")
    host.evaluate("window.hasTv = true")
    button(host, "Cast").click()
    expect(host.get_by_text("The table is on the TV.")).to_be_visible()

    tv = connected(browsers.open(host.evaluate("link.url"), TV, script=RECEIVER))
    expect(tv.locator("#join-qr")).to_be_visible()
    expect(tv.locator(".tools")).to_be_hidden()

    def carry_there_and_back():
        tv.evaluate("data => link.onmessage({ data })", host.evaluate("link.sent"))
        reply = "data => link.dispatchEvent(new MessageEvent('message', { data }))"
        host.evaluate(reply, tv.evaluate("link.sent"))

    expect(button(host, "Music")).to_be_disabled()
    carry_there_and_back()
    button(host, "Music").click()
    carry_there_and_back()
    for page, switch in ((tv, "#{}"), (host, "[data-remote={}]")):
        expect(page.locator(switch.format("sound"))).to_have_attribute("aria-pressed", "true")
        expect(page.locator(switch.format("music"))).to_have_attribute("aria-pressed", "false")

    host.reload()
    button(host, "Stop casting").click()
    expect(button(host, "Cast")).to_be_visible()


def test_one_laptop_on_a_cable_runs_the_party_from_the_table(browsers, server):
    party = Party(4, stored=True)
    expect(button(browsers.table(server, party), "Host controls")).to_have_count(0)
    tv = browsers.table(server, party, TV, cookie=party.cookie(HOST))
    controls = tv.frame_locator("#host-frame iframe")
    button(tv, "Host controls").dblclick()
    expect(button(controls, "Start Cheat")).to_be_visible()
    expect(controls.locator(".letters")).to_be_hidden()
    button(controls, "Start Cheat").click()
    expect(tv.locator("#host-frame")).to_be_hidden()
    expect(tv.locator("#stage")).to_have_class(re.compile("world-cheat"))
    button(tv, "Host controls").click()
    button(controls, "Pause").click()
    expect(tv.locator("#paused")).to_be_visible()
    button(tv, "Host controls").click()
    expect(button(controls, "Resume")).to_be_visible()
    button(tv, "Back to the table").click()
    expect(tv.locator("#host-frame")).to_be_hidden()


def test_one_click_on_a_poster_starts_its_game_with_sound_and_full_screen(browsers, server):
    party = Party(3, stored=True)
    expect(browsers.table(server, party).locator(".poster button")).to_have_count(0)
    tv = browsers.table(server, party, TV, cookie=party.cookie(HOST))
    expect(button(tv, "Start Chems")).to_have_count(1)
    button(tv, "Start Cheat").dblclick()
    expect(tv.locator("#stage")).to_have_class(re.compile("world-cheat"))
    expect(tv.locator("#sound")).to_have_attribute("aria-pressed", "true")
    tv.wait_for_function("() => document.fullscreenElement")
    expect(tv.locator("#answer")).to_be_empty()


def test_a_phone_comes_to_the_next_party_with_its_name_and_character(browsers, server):
    first, second, third = (Party(stored=True) for _ in range(3))
    phone = browsers.open(f"{server.url}/{first.code}", PHONE)
    phone.get_by_label("Your name").fill('Zoë "長"; <b>')
    button(phone, "Join").tap()
    with connected(phone).expect_response(lambda reply: reply.request.method == "HEAD"):
        button(phone.locator("#play"), "Change character").tap()
    (guest,) = first.reload().room.circle

    phone.goto(f"{server.url}/{second.code}")
    expect(phone.get_by_label("Your name")).not_to_be_focused()
    button(phone, "Join").tap()
    connected(phone)
    (again,) = second.reload().room.circle
    assert (again.name, again.character) == ('Zoë "長"; <b>', guest.character)

    phone.goto(server.url)
    button(phone, "Practice Cheat").tap()
    connected(phone).goto(f"{server.url}/{third.code}")
    expect(phone.get_by_label("Your name")).to_have_value(guest.name)
