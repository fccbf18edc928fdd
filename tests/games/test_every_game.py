"""Seeded random games of every game, at every table size."""

import copy
import itertools
from random import Random

import pytest

from partygames.games.registry import GAMES
from partygames.rooms import models
from partygames.rooms.commands.edit import no_change
from partygames.rooms.storage import loading, writer
from rig.requests import text_of
from tests.support import random_play
from tests.support.frames import whole
from tests.support.kits import KITS, TABLES
from tests.support.party import HOST, Party


def test_every_game_has_a_kit():
    assert GAMES.keys() <= KITS.keys()


def start(key, size, seed, stored=False):
    """Seed 0 plays by the book. Others have some house rules, and odd ones a bot."""
    party, rng = Party(size - seed % 2, seed, stored).add_bots(seed % 2), Random(seed)
    party.options(key, **random_play.house_rules(GAMES[key], lambda _: seed and rng.random() < 0.5))
    party.tap(HOST, "start", key=key)
    return party, rng


@pytest.mark.parametrize(("key", "size"), TABLES)
def test_games_end_with_no_card_lost_or_doubled(key, size):
    kit = KITS[key]
    for seed in range(6):
        party, rng = start(key, size, seed)
        for _ in random_play.to_the_end(party, rng):
            assert kit.cards(party.state) == kit.all_cards(party.state, party.context.options)
        assert "How " in text_of(whole(party, "table", "tv"))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("key", "size"), TABLES)
def test_every_offered_action_is_accepted(key, size, seed):
    party, rng = start(key, size, seed * (size + 1))
    tried = 0
    for _ in itertools.islice(random_play.to_the_end(party, rng), 100):
        match = party.room.match
        if match.paused or any(deadline.timer.freezes for deadline in match.deadlines):
            continue
        for name, action in random_play.offers(party, rng):
            trial = copy.copy(party)
            trial.entries = []
            trial.do(name, action)
            tried += 1
    assert tried > 20


@pytest.mark.django_db
@pytest.mark.parametrize(("key", "size"), TABLES)
def test_every_state_survives_saving_and_loading(key, size):
    party, rng = start(key, size, seed=size + size // 2, stored=True)
    other_worker = writer.RoomWriter(party.code)
    for number, _ in enumerate(random_play.to_the_end(party, rng)):
        if number < 60 or number % 7 == 0 or party.room.match.over:
            assert loading.load(party.code) == party.room
            assert other_worker.write(no_change, party.now).room == party.room
    numbers = models.Event.objects.order_by("number").values_list("number", flat=True)
    assert list(numbers) == list(range(1, party.room.event_count + 1))
