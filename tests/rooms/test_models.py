"""What is stored can be read with the ORM, and loads as what was saved."""

from dataclasses import replace
from random import Random

import pytest
from django.apps import apps

from partygames.games.registry import GAMES
from partygames.rooms import models
from partygames.rooms.storage import loading
from tests.support import deals, random_play
from tests.support.kits import KITS
from tests.support.party import HOST, Party
from tests.support.verbs import GAME_VERBS, ROOM_VERBS

pytestmark = pytest.mark.django_db
USES = {
    f"{number}-{verb}": (verb, use)
    for number, uses in enumerate((ROOM_VERBS, GAME_VERBS["chems"], GAME_VERBS["cheat"]))
    for verb, use in uses.items()
    if verb != "delete_room"
}


def test_a_team_has_its_players_and_its_note():
    party = Party(["Ann", "Bob", "Cy", "Di"], stored=True)
    party.options("chems", gestures=1)
    party.tap(HOST, "start", key="chems")
    party.tap("Ann", "write_note", text="wink")
    party.tap("Cy", "pick_signal", round=0, gesture=2)
    party.join("Eve")
    party.mark("Cy", away=True)
    party.tap(HOST, "give_seat", seat=2, player=5)
    team = models.Team.objects.get(match__room=party.code, players__name="Ann")
    assert sorted(player.name for player in team.players.all()) == ["Ann", "Eve"]
    assert (team.note.text, team.note.gesture) == ("wink", 2)


def test_a_game_in_pairs_need_not_have_notes(monkeypatch):
    chems = GAMES["chems"]
    monkeypatch.setitem(GAMES, "chems", replace(chems, setup=replace(chems.setup, notes_open=None)))
    party = deals.chems(4, stored=True)
    assert (models.Team.objects.count(), models.SignalNote.objects.count()) == (2, 0)
    assert loading.load(party.code) == party.room


@pytest.mark.parametrize("name", USES)
def test_what_each_verb_leaves_is_loaded_again_whole(monkeypatch, name):
    monkeypatch.setattr(Party.__init__, "__defaults__", (0, 0, True, True, None, None))
    verb, use = USES[name]
    party = use.stage()
    use.make(party, HOST if HOST in use.who else use.somebody, verb)
    assert loading.load(party.code) == party.room


@pytest.mark.parametrize("key", GAMES)
def test_after_a_whole_game_every_field_holds_one_of_its_choices(key):
    party = Party(3, stored=True).add_bots(1)
    party.options(key, **KITS[key].short)
    party.tap(HOST, "start", key=key)
    list(random_play.to_the_end(party, Random(1)))
    assert loading.load(party.code) == party.room
    models_of_ours = apps.get_app_config("rooms").get_models()
    limited = [field for model in models_of_ours for field in model._meta.fields if field.choices]
    assert len(limited) >= 8
    for field in limited:
        stored = set(field.model.objects.values_list(field.name, flat=True))
        assert stored - {None} <= dict(field.choices).keys(), field
