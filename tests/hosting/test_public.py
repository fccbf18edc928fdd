"""Open to the internet: behind a proxy, with a passphrase, and stopping in good order."""

import ipaddress
import os
import re
import signal
import subprocess
import sys

import pytest

from partygames.web.guards import identity, proxies
from rig.requests import request
from rig.server import ROOT, until
from tests.support import deals
from tests.support.party import Party
from tests.test_starting import start
from tests.web.test_races import database_stalled


@pytest.mark.parametrize(
    ("peer", "forwarded", "believed"),
    [
        ("203.0.113.7", "1.2.3.4", "203.0.113.7"),
        ("10.0.0.2", "1.2.3.4", "1.2.3.4"),
        ("10.0.0.2", "6.6.6.6, 1.2.3.4, 10.0.0.3", "1.2.3.4"),
        ("10.0.0.2", "nonsense", "10.0.0.2"),
        ("::ffff:10.0.0.2", "2001:db8::1:2", "2001:db8::/64"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_named_proxy(
    settings, peer, forwarded, believed
):
    settings.TRUSTED_PROXIES = [ipaddress.ip_network("10.0.0.0/24")]
    scope = {
        "type": "websocket",
        "client": (peer, 1),
        "headers": [(b"x-forwarded-for", forwarded.encode())],
    }
    assert identity.of_socket(proxies.as_sent(scope)).address == believed


def test_djangos_deployment_check_is_clean(tmp_path):
    public = {
        "PARTYGAMES_PUBLIC_URL": "https://party.test",
        "PARTYGAMES_TRUSTED_PROXIES": "127.0.0.1",
    }
    env = os.environ | public | {"DJANGO_SETTINGS_MODULE": "partygames.settings"}
    del env["DJANGO_ALLOW_ASYNC_UNSAFE"]
    command = [sys.executable, "manage.py", "check", "--deploy"]
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.stdout + result.stderr == "System check identified no issues (0 silenced).\n"


def test_a_passphrase_is_needed_to_make_a_room_but_not_to_join_one(own_server):
    server, party = own_server(passphrase="öpen sesame"), Party(stored=True)
    assert "Passphrase" in request(server, "/").text
    for form in ({}, {"passphrase": "guess"}, {"practice": "cheat"}):
        refused = request(server, "/new", form=form)
        assert (refused.status, "isn't the passphrase" in refused.text) == (403, True)
    assert request(server, "/new", form={"passphrase": "öpen sesame "}).status == 302
    assert request(server, f"/{party.code}", form={"name": "Ana"}).status == 302


def test_a_stop_answers_the_taps_in_hand_and_sends_screens_away_cleanly(own_server, sockets):
    server, party = own_server(log_level="info"), deals.cheat(stored=True)
    phone, elsewhere = sockets(server, party, "A"), sockets(server, Party(1, stored=True), "A")
    with database_stalled(0.6):
        tap = phone.send("pass", turn=1)
        # This is answered without the database, so the tap before it has been read.
        assert phone.exchange("?")
        server.process.send_signal(signal.SIGTERM)
        # A room with no tap in hand is sent away at once, so the stop has begun.
        until(lambda: elsewhere.closed)
        assert (len(phone.answers), phone.closed) == (1, False)
    assert (phone.answer(tap), server.process.wait(10)) == ("", 0)
    until(lambda: phone.closed)
    assert (phone.link.close_code, party.reload().state.turn) == (4001, 2)
    assert "Stopped" in server.console


def test_a_bad_setting_gets_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYGAMES_TRUSTED_PROXIES", "my-proxy")
    result = start("--data-dir", str(tmp_path))
    assert re.fullmatch("A setting can't be read.*my-proxy.*\n", result.stdout + result.stderr)
