"""What cannot be read as text is refused in words. The `server` fixture forbids tracebacks."""

import json

import pytest

from partygames.live.queue import NOT_SAVED
from rig.requests import request
from tests.support.party import HOST, Party

MULTIPART = "multipart/form-data; boundary=b"


def field(value, named='name="name"'):
    return f"--b\r\nContent-Disposition: form-data; {named}\r\n\r\n{value}\r\n--b--\r\n"


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("text/plain; a*=nope''%41", "x"),
        ("text/plain; a*=x; a*0=y", "x"),
        (f"{MULTIPART}; charset=utf-7", field("A+2AA-")),
        (f"{MULTIPART}; charset=unicode_escape", field(r"A\ud800")),
        (f"{MULTIPART}; charset=hex", field("Ana")),
        (f"{MULTIPART}; charset=undefined", field("Ana")),
        (MULTIPART, field("Ana", "name*=x; name*0=y")),
        ("application/x-www-form-urlencoded", "a&" * 1100),
    ],
    ids=lambda value: value[-24:],
)
def test_an_unreadable_post_gets_a_400_on_every_route(server, kind, body):
    party = Party(stored=True)
    in_room = [f"/{party.code}{rest}" for rest in ("", "/rescue", "/table/tap")]
    for path in ("/new", "/owner/x", "/healthz", *in_room):
        reply = request(server, path, body=body, Content_Type=kind)
        assert (reply.status, "can't be read" in reply.text) == (400, True), path
    assert not party.reload().room.circle


def test_an_unreadable_query_gets_a_400(server):
    assert request(server, "/?" + "a&" * 1100).status == 400


def test_a_sound_multipart_form_still_joins_but_is_no_tap(server):
    party = Party(stored=True)
    for path, status in ((f"/{party.code}", 302), (f"/{party.code}/phone/tap", 200)):
        assert request(server, path, body=field("Ana"), Content_Type=MULTIPART).status == status
    assert [player.name for player in party.reload().room.circle] == ["Ana"]


@pytest.mark.parametrize("value", ["é", "/games"])
def test_headers_that_only_daphne_reads_are_ignored(server, value):
    assert 'action="/new"' in request(server, "/", Daphne_Root_Path=value).body
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Origin": server.url}
    upgrade |= {"Sec_WebSocket_Version": "13", "Sec_WebSocket_Key": "A" * 22 + "=="}
    # Not a code, so the server is not left loading a room as the test ends.
    path = "/none/table/socket"
    for header in ("Daphne_Root_Path", "Sec_WebSocket_Protocol"):
        assert request(server, path, **upgrade, **{header: value}).status == 101


@pytest.mark.parametrize("text", ["a\ud800", "a\0b"], ids=["surrogate", "nul"])
def test_no_text_in_a_tap_can_break_its_saving(server, sockets, text):
    party = Party(4, stored=True)
    party.tap(HOST, "make_host", player=1)
    party.tap(HOST, "start", key="chems")
    phone = sockets(server, party, "A")
    for verb, args in [
        (text, {text: text}),
        ("write_note", {"text": text}),
        ("set_unit", {"counts": "forfeits", "forfeit": text}),
        ("set_option", {"key": "chems", "option": "quiet", "value": text}),
        ("set_wifi", {"name": text, "password": text * 4}),
    ]:
        answer = phone.exchange(json.dumps(phone.message(verb, **args)))
        assert answer not in (None, NOT_SAVED.text), verb
    assert "\0" not in phone.text
