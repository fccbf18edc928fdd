"""Each limit refuses quickly and clearly, and spares the party."""

import json
import socket
import threading
import time

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from rig.requests import request
from rig.server import until
from tests.support import deals
from tests.support.clients import Socket
from tests.support.party import HOST, Party


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://party.test:1", "null", ""])
def test_a_socket_from_another_origin_is_refused(server, origin):
    party = Party(1, stored=True)
    with pytest.raises(InvalidStatus):
        Socket(server, party, "A", origin=origin)


def test_an_unknown_socket_path_is_refused(server):
    with pytest.raises(InvalidStatus):
        Socket(server, Party(), "A", "nowhere")


@pytest.mark.parametrize(
    ("host", "status"),
    [("elsewhere.example", 400), ("a b", 400), ("192.168.1.9:80", 200), ("[::1]:80", 200)],
)
def test_only_our_own_host_names_are_answered(server, host, status):
    assert request(server, "/", Host=host).status == status


def test_a_post_needs_its_token_and_our_origin(server):
    party = Party(1, stored=True)
    for path in ("/new", f"/{party.code}", f"/{party.code}/rescue", f"/{party.code}/host/tap"):
        for headers in ({"X_CSRFToken": ""}, {"Origin": "http://elsewhere.example"}):
            assert request(server, path, party.cookie(HOST), form={}, **headers).status == 403


def test_pages_are_never_cached_and_cookies_are_out_of_scripts_reach(server):
    party = deals.cheat(stored=True)
    for path in ("", "/phone/poll"):
        reply = request(server, f"/{party.code}{path}", party.cookie("A"))
        assert reply.headers["Cache-Control"] == "no-store"
        assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
        assert "unsafe" not in reply.headers["Content-Security-Policy"]
        assert party.cookie("A") not in reply.body
    cookies = request(server, "/", Cookie="").headers.get_all("Set-Cookie")
    assert len(cookies) == 2
    assert all("HttpOnly" in cookie and cookie.startswith("partygames_") for cookie in cookies)


def test_a_large_request_is_refused_before_it_is_read(server):
    assert request(server, "/new", form={"x": "x" * 15 * 1024}).status == 302
    assert request(server, "/new", form={"x": "x" * 16 * 1024}).status == 413
    with socket.create_connection(("127.0.0.1", server.port), 5) as link:
        link.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n")
        assert link.recv(100).startswith(b"HTTP/1.1 413")
    assert request(server, "/new", body=iter([b"x" * 1024] * 20)).status == 413


def test_a_large_message_is_refused_and_the_socket_goes_on(server, sockets):
    phone = sockets(server, deals.cheat(stored=True), "A")
    too_long = [phone.exchange("x" * size) == "That was too long to send." for size in (4096, 4097)]
    assert too_long == [False, True]
    assert phone.tap("pass", turn=1) == ""


def test_many_tabs_are_one_player_and_the_oldest_makes_way(server, sockets):
    party = deals.cheat(stored=True)
    tabs = [sockets(server, party, "A") for _ in range(13)]
    tabs[0].sees("too many tabs")
    assert tabs[-1].tap("pass", turn=1) == ""
    tabs[1].sees("A passed")
    assert len(party.reload().room.circle) == 4


def test_wrong_codes_are_limited_on_every_route_but_never_for_a_device_that_joined(
    own_server, sockets
):
    server, party = own_server(), deals.cheat(stored=True)
    routes = ["/?code={}", "/{}", "/{}/table", "/{}/host", "/{}/table/poll"]
    for _ in range(10):
        assert {request(server, route.format("ZZZZ")).status for route in routes} == {404}
        assert "deleted" in sockets(server, party, "guesser", "table", code="ZZZZ").text
    for code in ("ZZZZ", party.code):
        assert {request(server, route.format(code)).status for route in routes} == {429}
        for route in ("", "/rescue", "/phone/tap"):
            assert request(server, f"/{code}{route}", form={}).status == 429
        assert "Too many" in sockets(server, party, "guesser", "table", code=code).text
    assert request(server, f"/{party.code}", party.cookie("A")).status == 200
    assert sockets(server, party, "A").tap("pass", turn=1) == ""
    assert request(server, f"/{party.code}", address="127.0.0.2").status == 200


def test_rooms_made_from_one_address_are_limited(own_server):
    server = own_server(rooms_an_hour=3)
    statuses = [request(server, "/new", f"device{n}", form={}).status for n in range(4)]
    assert statuses == [302, 302, 302, 429]


def test_a_whole_party_on_one_address_can_join_at_once(server):
    party = Party(stored=True)
    for number in range(40):
        cookie = party.cookie(f"guest {number}")
        assert request(server, f"/{party.code}", cookie).status == 200
        assert request(server, f"/{party.code}", cookie, form={"name": f"G{number}"}).status == 302


def test_a_client_that_floods_and_never_reads_is_dropped_and_its_room_plays_on(own_server, sockets):
    server, party = own_server(), deals.cheat(stored=True)
    phones = {name: sockets(server, party, name) for name in "ABCD"}
    party.join("pest")
    phones["A"].tap("pass", turn=1)
    memory = psutil.Process(server.process.pid).memory_info().rss
    stop, drops = threading.Event(), []
    tap = json.dumps(phones["A"].message("pass", turn=0))

    frames = Frame(Opcode.TEXT, tap.encode()).serialize(mask=True) * 500
    upgrade = (
        f"GET /{party.code}/phone/socket HTTP/1.1\r\nHost: localhost\r\n"
        "Origin: http://localhost\r\n"
        f"Cookie: partygames_device={party.cookie('pest')}\r\nConnection: Upgrade\r\n"
        "Upgrade: websocket\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )

    def flood():
        while not stop.is_set():
            with socket.create_connection(("127.0.0.1", server.port), 10) as link:
                link.sendall(upgrade.encode())
                assert b" 101 " in link.recv(20)
                try:
                    while not stop.is_set():
                        link.sendall(frames)
                except ConnectionError as error:
                    drops.append(error)

    pest = threading.Thread(target=flood, daemon=True)
    pest.start()
    slowest = 0
    try:
        for turn in range(2, 42):
            began = time.monotonic()
            assert phones["ABCD"[(turn - 1) % 4]].tap("pass", turn=turn) == ""
            slowest = max(slowest, time.monotonic() - began)
            time.sleep(0.05)
        until(lambda: drops)
    finally:
        stop.set()
        pest.join(10)
    assert slowest < 1
    assert psutil.Process(server.process.pid).memory_info().rss - memory < 30e6


@pytest.mark.slow
def test_a_client_that_never_answers_a_beat_is_dropped(server, sockets):
    phone = sockets(server, deals.cheat(stored=True), "A")
    phone.echoes = False
    assert until(lambda: phone.closed, 45)


def test_a_full_server_makes_no_new_room_and_those_in_play_go_on(own_server, sockets):
    server, party = own_server(most_rooms=1), deals.cheat(stored=True)
    phone = sockets(server, party, "A")
    refused = request(server, "/new", form={})
    assert (refused.status, "This server is full" in refused.text) == (503, True)
    assert request(server, f"/{party.code}", form={"name": "Late"}).status == 302
    assert phone.tap("pass", turn=1) == ""
    phone.close()
    until(lambda: request(server, "/new", form={}).status == 302)


def test_a_refusal_sends_its_reason_and_no_screen(server, sockets):
    phone = sockets(server, deals.cheat(stored=True), "B")
    assert phone.tap("pass", turn=1) == "It isn't your turn yet."
    assert len(phone.frames) == 1
