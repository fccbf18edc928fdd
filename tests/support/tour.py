"""Visits the pages and screens in whatever language is set, and notes what each one says."""

import itertools
import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

from django.core.management import call_command
from django.test import Client, override_settings

from partygames.games.registry import GAMES
from partygames.rooms.storage import lifetime, owner
from partygames.web.guards import identity
from partygames.web.views.internet import COMMAND
from partygames.web.views.reach import OPEN_THE_PORT
from tests.support import pseudo, random_play, verbs
from tests.support.frames import whole
from tests.support.kits import KITS
from tests.support.party import HOST, Party
from tests.support.scenes import SCENES, SIX

SITE = "http://party.test"


class Tour:
    def __init__(self):
        # Each phrase that has English in it, and the first place that said it.
        self.english = {}
        self.said = defaultdict(set)

    def read(self, place, markup, party=None):
        found, typed = pseudo.phrases(markup), {SITE, "party.test", COMMAND.format(port=80)}
        typed |= {"party.test/tv", "/tv", *(each.format(port=80) for each in OPEN_THE_PORT)}
        if party:
            room = party.room
            typed |= {
                room.code,
                room.settings.unit.forfeit,
                room.settings.wifi and room.settings.wifi.name,
            }
            typed |= {room.settings.public_url, *(lifetime.recent() if place == "owner" else ())}
            typed |= {device.knock.name for device in room.devices.values() if device.knock}
            typed |= {player.name for player in room.players.values()}
            typed |= {note.text for note in room.match.notes} if room.match else set()
            typed |= {each.text for each in room.match.audience.signals} if room.match else set()
        self.said[place] |= found
        for phrase in pseudo.english(found, typed):
            self.english.setdefault(phrase, place)

    def look_round(self, place, party, phones):
        for screen, name in [("table", "tv"), ("host", HOST), *(("phone", n) for n in phones)]:
            self.read(f"{place}, {screen}", whole(party, screen, name), party)

    def visit(self, place, path, status, party=None, name="stranger", client=None, **post):
        client = client or Client(headers={"host": "party.test"})
        client.cookies[identity.COOKIE] = party.cookie(name) if party else name
        reply = client.post(path, **post) if post else client.get(path)
        assert reply.status_code == status, (place, reply.status_code)
        self.read(place, reply.content.decode(), party)

    def scenes(self):
        for name, build in SCENES.items():
            scene = build()
            self.look_round(name, scene.party, scene.phones)

    def verbs(self):
        """For the announcements, and the screens of those who are not playing."""
        for uses in (verbs.ROOM_VERBS, *verbs.GAME_VERBS.values()):
            for verb, use in uses.items():
                if "language" in use.args:
                    use = replace(use, args={"language": pseudo.LANGUAGE})
                party = use.stage()
                use.make(party, HOST if HOST in use.who else use.somebody, verb)
                self.look_round(f"after {verb}", party, [verbs.SAM, verbs.WATCHER, verbs.DEALER])

    def games(self):
        for key, lively in itertools.product(GAMES, (False, True)):
            party = Party(SIX[: 4 - lively]).add_bots(lively)
            rules = random_play.house_rules(GAMES[key], lambda _rule, on=lively: on)
            party.options(key, **rules, **KITS[key].short)
            party.tap(HOST, "start", key=key)
            for step, _ in enumerate(random_play.to_the_end(party, Random(1))):
                if step < 40 or step % 10 == 0 or party.room.match.over:
                    self.look_round(f"playing {key}", party, SIX[:2])

    def pages(self):
        party = SCENES["cheat-won"]().party
        party.mark("Lee", away=True)
        room = f"/{party.code}"
        self.visit("home", "/", 200)
        with override_settings(PASSPHRASE="sesame"):
            self.visit("wrong passphrase", "/new", 403, data={"passphrase": "guess"})
        self.visit("wrong code", "/ZZZZZ", 404)
        self.visit("no page", "/no/such/page", 404)
        strict = Client(enforce_csrf_checks=True, headers={"host": "party.test"})
        self.visit("no token", "/new", 403, client=strict, data={})
        self.visit("not the owner", f"{room}/internet", 403, party)
        owners = Client(headers={"host": "party.test"})
        self.visit("owner", owner.new_link(""), 200, party, client=owners)
        self.visit("internet", f"{room}/internet", 200, party, client=owners, data={"address": ""})
        with override_settings(MAIN_PROCESS=1):
            self.visit("quit", "/quit", 200, party, client=owners)
            self.visit("the owner's home", "/", 200, party, client=owners)
        self.visit("reach", f"{room}/reach", 200, party, HOST)
        self.visit("join", room, 200, party)
        for typed in ("", "Sam", "Lee", "x" * 17):
            self.visit(f"join as {typed!r}", room, 200, party, data={"name": typed})
        self.visit("not a host", f"{room}/host", 403, party)
        self.visit("no seat", f"{room}/phone/poll", 403, party)
        for name, page in (
            ("Ana", ""),
            ("Ana", "/beside"),
            ("tv", "/table"),
            (HOST, "/table"),
            (HOST, "/host"),
            (HOST, "/summary"),
            ("Sam", "/picture"),
        ):
            self.visit(f"page {page or '/phone'}", room + page, 200, party, name)
        for verb in ("pause", "no_such_verb"):
            tap = json.dumps({"id": verb, "verb": verb, "args": {}, "game": 1})
            sent = {"data": tap, "content_type": "application/json"}
            self.visit(f"refused {verb}", f"{room}/phone/tap", 200, party, "Sam", **sent)
        party.reload().tap(HOST, "lock", locked=True)
        self.visit("which table", "/tv", 200)
        self.visit("locked join", room, 200, party)
        self.visit("locked table", f"{room}/table", 403, party)


def report(locale, path):
    """Call this in a new process, since it uses the settings' own database."""
    tour = Tour()
    only = {"LANGUAGE_CODE": pseudo.LANGUAGE, "LANGUAGES": [(pseudo.LANGUAGE, "Pseudo")]}
    with override_settings(**only, LOCALE_PATHS=[locale], PUBLIC_URL=SITE):
        call_command("migrate", verbosity=0)
        for leg in (tour.pages, tour.scenes, tour.verbs, tour.games):
            leg()
    said = {place: sorted(phrases) for place, phrases in tour.said.items()}
    Path(path).write_text(json.dumps({"english": tour.english, "said": said}), encoding="utf-8")
