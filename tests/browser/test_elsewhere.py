"""Friends who are not in the room: slow links, laptops, invitations and a tunnel."""

import re
import time

import pytest
from playwright.sync_api import expect

from rig import services
from rig.server import until
from rig.slow_link import SlowLink
from tests.support import deals
from tests.support.browsers import LAPTOP, TV, button, cards, connected, scan
from tests.support.fingers import SETTLED, Finger
from tests.support.journeys import PLAY, gather, play_cheat, play_chems
from tests.support.party import Party

pytestmark = pytest.mark.slow
FOUR = ["Ana", "Sam", "Lee", "Jo"]
# As Cloudflare describes its tunnels: the visitor's Host is kept, and their address is added.
TUNNEL = """location / {
    proxy_pass http://127.0.0.1:%d;
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
    proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
    proxy_set_header X-Forwarded-Proto https;
}"""
SHARING = "navigator.share = async (what) => { window.shared = what; }"


@pytest.fixture
def far(server):
    with SlowLink(server, 150, jitter_ms=30) as link:
        yield link


def test_the_earlier_finger_wins_on_the_slower_link(browsers, server, far):
    party = deals.chems(FOUR, True, "7C KH KD 9C", Ana="2S 3S 4S 5S", Sam="2H 3H 4H 5H")
    deals.discard(party, "Ana", "2S")
    deals.discard(party, "Sam", "2H")
    tv, host = browsers.table(server, party), browsers.host(server, party)
    ana, sam = browsers.phone(server, party, "Ana"), browsers.phone(far, party, "Sam")
    expect(sam.locator("#slow")).to_have_text("Poor link", timeout=20_000)
    expect(host.locator("#guests .poor")).to_have_count(1)
    expect(ana.locator("#slow")).to_have_count(0)

    fingers = Finger(sam), Finger(ana)
    points = [each.aim(each.page.locator('#row [data-card="7C"]')) for each in fingers]
    start = time.time() + 0.2
    for finger, point, at in zip(fingers, points, (start, start + 0.05), strict=True):
        finger.tap(point, at)
    expect(tv.get_by_text(re.compile(r"Photo finish: Sam by 0\.0\d s"))).to_be_visible()
    expect(ana.locator("#answer")).to_contain_text("Sam")
    until(lambda: "7C" in cards(sam, "#hand"))
    assert cards(ana, "#hand") == ["3S", "4S", "5S"]


@pytest.mark.parametrize("play", [play_cheat, play_chems])
def test_a_whole_game_with_one_player_on_a_slow_link(browsers, server, far, play):
    host, tv, phones = gather(browsers, server, FOUR)
    connected(phones["Sam"])
    phones["Sam"].goto(phones["Sam"].url.replace(server.url, far.url))
    expect(phones["Sam"].locator("#slow")).to_be_visible(timeout=20_000)
    play(host, tv, phones)


def press(page, key):
    page.wait_for_function(SETTLED)
    page.keyboard.press(key)


def test_a_laptop_has_the_table_beside_the_hand_and_plays_chems_by_keys(browsers, server):
    party = deals.chems(FOUR, True, "7C KH KD 9C", Ana="2S 3S 4S 5S")
    laptop = browsers.phone(server, party, "Ana", TV)
    table = laptop.frame_locator("#beside iframe")
    expect(table.locator("#row [data-card]")).to_have_count(4)
    expect(table.locator("[data-card]")).to_have_count(4)
    assert not party.reload().device("Ana").tv
    press(laptop, "2")
    expect(table.locator('#row [data-card="3S"]')).to_be_visible()
    expect(laptop.locator('#row [data-card="KH"]')).to_be_enabled()
    press(laptop, "w")
    until(lambda: sorted(cards(laptop, "#hand")) == ["2S", "4S", "5S", "KH"])

    button(laptop, "Keys").click()
    press(laptop, "x")
    button(laptop, "Keys").click()
    press(laptop, "c")
    expect(table.locator("#scene")).to_be_visible()
    assert party.reload().state.call.shout == "chems"


def test_a_laptop_plays_cheat_by_keys_and_a_phone_loads_no_table(browsers, server):
    party = deals.cheat(FOUR, True, Ana="AS AH 10D 2C")
    ana, sam = browsers.phone(server, party, "Ana", TV), browsers.phone(server, party, "Sam", TV)
    for key in ("a", "A", "2", "Backspace", "0"):
        press(ana, key)
    assert sorted(cards(ana, "#tray")) == ["10D", "AH", "AS"]
    expect(button(ana, PLAY)).to_be_enabled()
    press(ana, "p")
    expect(button(sam, "Cheat!")).to_be_enabled()
    press(sam, "c")
    expect(sam.frame_locator("#beside iframe").locator("#scene")).to_contain_text("Liar!")
    assert browsers.phone(server, party, "Lee").locator("iframe").count() == 0


def test_keys_choose_the_rank_under_up_or_down(browsers, server):
    party = Party(FOUR, stored=True)
    party.options("cheat", up_or_down=1, wait=0)
    deals.start_cheat(party, Ana="AS AH", Sam="KS KH")
    deals.lay(party, "Ana", "AS")
    sam = browsers.phone(server, party, "Sam", TV)
    press(sam, "k")
    expect(button(sam, "Play as one king")).to_be_enabled()
    press(sam, "i")
    expect(sam.frame_locator("#beside iframe").locator("#felt")).to_contain_text("one king")


def test_invite_copies_the_link_where_a_browser_cannot_share(browsers, server):
    party = Party(FOUR, stored=True)
    phone = browsers.phone(server, party, "Ana")
    phone.evaluate("addEventListener('copy', () => { window.copied = String(getSelection()); })")
    button(phone, "Invite").tap()
    assert until(lambda: phone.evaluate("window.copied")) == f"{server.url}/{party.code}"


def test_a_friend_knocks_through_a_tunnel_while_the_wifi_keeps_its_address(
    needs, browsers, own_server
):
    needs("nginx", "openssl")
    server, tunnel = own_server(), services.Nginx()
    tunnel.location, address = TUNNEL % server.port, f"https://tunnel.test:{tunnel.port}"
    link = re.findall(r"/owner/\S+", server.console)[-1]
    host = browsers.open(f"{server.url}{link}/home", LAPTOP, script=SHARING)
    button(host, "Host a party").click()
    code = connected(host).url.split("/")[-2]
    with tunnel:
        friend = browsers.open(f"{address}/{code}", TV, ignore_https_errors=True)
        expect(friend.locator("body")).to_contain_text("doesn't answer to this name")

        host.get_by_text("Friends who aren't here").click()
        button(host, "Knock first").click()
        host.get_by_role("link", name="Open this room to the internet").click()
        host.get_by_label("Public address").fill(f"INF |  {address}   |")
        button(host, "Use this address").click()
        button(connected(host), "Invite").click()
        invitation = until(lambda: host.evaluate("window.shared"))["url"]
        assert (invitation, scan(host)) == (f"{address}/{code}", f"{server.url}/{code}")

        friend.goto(invitation)
        friend.get_by_label("Your name").fill("Kim")
        button(friend, "Join").click()
        expect(connected(friend).get_by_text("Knock, knock").first).to_be_visible()
        button(host, "Let in").click()
        expect(friend.frame_locator("#beside iframe").locator("#lobby")).to_contain_text("Kim")
        assert friend.goto(f"{address}/{code}/internet").status == 403
