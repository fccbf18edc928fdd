"""Whatever anyone sends down a socket is a refusal or a legal move."""

import json
from dataclasses import fields
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from partygames.games.cards import DECK
from partygames.games.registry import GAMES
from partygames.live.queue import NOT_SAVED
from partygames.rooms import models
from partygames.rooms.commands import rescue, taps
from tests.support import deals
from tests.support.clients import Socket
from tests.support.kits import KITS
from tests.support.party import HOST, Party

ACTIONS = [*taps.ROOM_ACTIONS.values(), *(a for game in GAMES.values() for a in game.rules.actions)]
ROLES = {
    "seat": ("A", "phone"),
    "playing host": ("B", "phone"),
    "dealer": ("E", "phone"),
    "watcher": ("F", "phone"),
    "asker": ("new", "phone"),
    "table": ("tv", "table"),
    "host": (HOST, "host"),
}
WORDS = [*GAMES, *DECK[:8], "gotcha", "double", "deals", "plays", "points", "1", "true", "\ud800"]

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)
plausible = (
    st.just(1)
    | st.integers(-1, 7)
    | st.sampled_from(WORDS)
    | st.lists(st.sampled_from(DECK[:8]), max_size=5)
)


def taps_of(action):
    args = st.fixed_dictionaries(
        {field.name: plausible | plausible | anything for field in fields(action)}
    )
    return st.fixed_dictionaries(
        {"id": st.uuids().map(str), "verb": st.just(action.verb), "args": args, "game": st.just(1)},
        optional={"at": st.integers(min_value=2**50)},
    )


well_formed = st.sampled_from(ACTIONS).flatmap(taps_of)
mangled = st.builds(
    lambda tap, key, value: tap | {key: value},
    well_formed,
    st.sampled_from(["id", "verb", "args", "game", "at"]),
    anything,
)
noise = st.text(max_size=40) | st.binary(max_size=40) | st.sampled_from(["[" * 3000, "beat 1 x"])
messages = st.lists(
    st.one_of(well_formed, well_formed, mangled, anything).map(json.dumps) | noise,
    min_size=15,
    max_size=30,
)


def mid_game(key):
    party = Party(6, stored=True)
    party.tap(HOST, "set_part", player=5, part="deals" if key == "chems" else "watches")
    party.tap(HOST, "set_part", player=6, part="watches")
    party.tap(HOST, "make_host", player=2)
    {"chems": deals.start_chems, "cheat": deals.start_cheat}[key](party, A="AS AH AD 2S")
    party.mark("D", away=True)
    party.write(partial(rescue.ask, key=party.key("new"), player=4))
    return party


def send_all(server, role, key, sent):
    party = mid_game(key)
    client = Socket(server, party, *ROLES[role])
    answers = []
    for message in sent:
        if (answer := client.exchange(message)) is None:
            # Only these two end the sender's own screen.
            assert json.loads(message)["verb"] in ("withdraw", "delete_room")
            break
        answers.append(answer)
    client.close()
    assert NOT_SAVED.text not in answers
    if role == "table":
        assert all(answers)
    if models.Room.objects.filter(code=party.code).exists() and (
        match := party.reload().room.match
    ):
        kit = KITS[match.key]
        assert kit.cards(match.state) == kit.all_cards(match.state, party.context.options)
        assert role in ("host", "playing host") or len(party.room.circle) == 6
    return answers


@pytest.mark.slow
@pytest.mark.parametrize("role", ROLES)
def test_any_message_gets_a_refusal_or_makes_a_legal_move(server, role):
    answers = []

    @settings(
        max_examples=12,
        deadline=None,
        database=None,
        derandomize=True,
        suppress_health_check=list(HealthCheck),
    )
    @given(key=st.sampled_from(["chems", "cheat"]), sent=messages)
    def try_some(key, sent):
        answers.extend(send_all(server, role, key, sent))

    try_some()
    # Messages that were all turned away at the door would have tested nothing behind it.
    assert len(set(answers)) > 2
    assert "" in answers or role not in ("host", "playing host")
