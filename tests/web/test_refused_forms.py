"""A refused form names its real cause."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from rig.requests import COOKIE, CSRF, request
from tests.support.clients import Socket
from tests.support.party import Party
from tests.test_starting import start


@pytest.mark.parametrize("kept", ["", f"partygames_csrf={CSRF}", f"{COOKIE}=phone"])
def test_without_either_cookie_nobody_joins_and_the_page_says_why(server, kept):
    party = Party(stored=True)
    for path in ("/new", f"/{party.code}"):
        reply = request(server, path, form={"name": "Ana"}, Cookie=kept, Origin=server.url)
        assert (reply.status, "isn't keeping cookies" in reply.text) == (403, True)
    assert not party.reload().room.circle


def test_only_a_wrong_token_is_called_stale(server):
    assert "gone stale" in request(server, "/new", form={}, X_CSRFToken="y" * 32).text


def test_another_sites_form_is_not_blamed_on_cookies(server):
    headers = {"Origin": "https://elsewhere.example", "Sec_Fetch_Site": "cross-site", "Cookie": ""}
    assert "came from another address" in request(server, "/new", form={}, **headers).text


def test_a_tls_proxy_with_no_public_url_is_named_on_the_page_and_once_on_the_console(own_server):
    server = own_server(public=False)
    for proxied in (
        {"Host": "10.0.0.5", "Origin": "https://10.0.0.5"},
        {"Host": "127.0.0.1", "Origin": "https://party.test", "Sec_Fetch_Site": "same-origin"},
    ):
        reply = request(server, "/new", form={}, **proxied)
        assert reply.status == 403
        assert re.search("doesn't know this address.*--public-url", reply.text)
    assert server.console.count("--public-url") == 1


def test_a_socket_refused_for_its_origin_is_explained_on_the_console(own_server):
    server = own_server()
    with pytest.raises(InvalidStatus):
        Socket(server, Party(stored=True), "tv", "table", origin="https://party.example")
    assert "--public-url" in server.console


def test_an_https_party_reached_over_http_says_so(own_server):
    server = own_server(public=False, public_url="https://party.test")
    assert "is on https" in request(server, "/new", form={}, Cookie="", Origin=server.url).text


def test_a_public_url_may_be_spelt_otherwise_than_a_browser_spells_it(own_server):
    server = own_server(public=False, public_url="HTTPS://Party.Test:443/")
    assert request(server, "/new", form={}, Origin="https://party.test").status == 302


def test_a_sub_path_is_refused_in_the_setting_as_it_is_in_the_flag(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYGAMES_PUBLIC_URL", "https://party.test/games")
    result = start("--data-dir", str(tmp_path), "--owner-link")
    assert re.fullmatch("A setting can't be read.*no path.*\n", result.stdout + result.stderr)
