import http.client
import re
import ssl
from functools import partial

import pytest
from playwright.sync_api import expect

from rig import services
from rig.requests import request
from rig.server import ROOT
from tests.support.browsers import TV, button, connected, scan


@pytest.mark.slow
def test_a_party_behind_nginx(needs, browsers, own_server):
    needs("nginx", "openssl")
    nginx = services.Nginx()
    server = own_server(public=False, public_url=nginx.url, trusted_proxies="127.0.0.1")
    documented = re.search("```nginx(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    nginx.location = documented.replace("8000;", f"{server.port};")
    with nginx:
        host = browsers.open(nginx.url, TV, ignore_https_errors=True)
        button(host, "Host a party").click()
        room = connected(host).url.removesuffix("/host")
        assert scan(host) == room
        assert room.startswith(nginx.url)
        phone = browsers.open(room, ignore_https_errors=True)
        phone.get_by_label("Your name").fill("Ana")
        button(phone, "Join").tap()
        expect(host.locator("#guests")).to_contain_text("Ana")
        assert {(c["secure"], c["httpOnly"]) for c in connected(phone).context.cookies()} == {
            (True, True)
        }
        assert "max-age" in phone.reload().headers["strict-transport-security"]

        secure = partial(http.client.HTTPSConnection, context=ssl._create_unverified_context())
        spoof = {"Origin": nginx.url, "X_Forwarded_For": "10.6.6.6"}
        assert (
            request(nginx, "/new", form={}, address="127.0.0.9", connect=secure, **spoof).status
            == 302
        )
    assert "A room was made from 127.0.0.9." in server.console
    assert "/owner/" not in server.console
    claimed = request(server, "/", address="127.0.0.9", X_Forwarded_Proto="https")
    assert (claimed.status, claimed.headers["Location"]) == (301, f"{nginx.url}/")
    assert request(server, "/healthz").status == 200
