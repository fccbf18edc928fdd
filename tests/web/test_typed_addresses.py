"""Case, stray punctuation and the words round a code never matter."""

from urllib.parse import quote

import pytest

from partygames.rooms import codes
from rig.requests import request
from tests.support.party import HOST, Party


@pytest.mark.parametrize(
    "typed",
    [
        *("code: DRCT", "code:drct", "the code is drct!", "Room DRCT.", "room #drct", "(“DRCT”)"),
        *("it's drct", "drct's the code", "drct :p", "DRCT x", "at 8 pm drct", "drct thx"),
        *("the code is D R C T", "code: d-r-c-t, thx", "room dr ct", "hmmm drct", "psst, drct"),
        *("DRCT table", "table/DRCT", "房间DRCT", "コードはDRCTです", "🎉DRCT🎉", "Code\nDRCT\n"),
        "Come and play (https://party.example/DRCT), it's fun!",
        "Join at http://10.0.0.5:8000/drct.",
        "Go to https://bcdf.example and type drct",
        "Go to http://10.0.0.5:8000/ and type DRCT",
        "See https://maps.example/flat4, then http://party.example/DRCT",
        "BYOB at KRTZ: party.example/drct",
        "http://party.example/?code=drct",
        "https://mail.example/out?to=http%3A%2F%2Fparty.example%2FDRCT",
    ],
)
def test_a_code_is_found_among_other_words(typed):
    assert codes.read(typed) == "DRCT"


@pytest.mark.parametrize(
    ("typed", "code"),
    [("krtz b", "KRTZB"), ("KRTZ BCDF", "KRTZBCDF"), ("pfft", "PFFT"), ("room thx b", "THXB")],
)
def test_a_long_code_or_one_like_a_word_is_read_whole(typed, code):
    assert codes.read(typed) == code


@pytest.mark.parametrize("typed", ["what is the code?", "https://party.example", "robots.txt"])
def test_words_alone_are_no_code(typed):
    assert codes.read(typed) is None


def arrival(server, path, cookie):
    for _ in range(2):
        reply = request(server, quote(path, safe="/?="), cookie)
        if reply.status != 302:
            break
        path = reply.headers["Location"]
    return reply.status, path


def test_an_address_leads_to_the_page_that_was_meant(server):
    party = Party(stored=True)
    meant = {
        "/table": [
            *("/{}/TABLE", "/{}/table.", "/{}/Table/.", "/{}//table", "/{}./table)", "/{} table"),
            *("/{}-table", "/{}.table", "/{}\\table", "/table/{}", "/{}/table on the TV"),
        ],
        "/host": ["/{}/HOST", "/{}/host!", "/room/{}/host", "/?code=Room {}."],
        "/summary": ["/{}/Summary."],
        "": ["/{}.", "/{}/.", "/{}//", "/room/{}", "/{}/join", "/code {}"],
    }
    for page, paths in meant.items():
        for path in paths:
            got = arrival(server, path.format(party.code.lower()), party.cookie(HOST))
            assert got == (200, f"/{party.code}{page}"), path


def test_a_request_is_one_guess_however_many_codes_it_holds(server):
    code = Party(stored=True).code
    for path in (f"/?code=ZZZZ or {code}", f"/ZZZZ or {code}/TABLE"):
        assert arrival(server, path, "guesser")[0] == 404


def test_a_redirect_does_not_tell_whether_the_room_exists(server):
    assert request(server, "/zzzz/TABLE").headers["Location"] == "/ZZZZ/table"


@pytest.mark.parametrize("path", ["/static/DRCT/table.js", "/DRCT/table/socket", "/no/TABLE"])
def test_what_nobody_types_is_not_redirected(server, path):
    assert request(server, path).status == 404
