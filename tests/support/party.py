"""A room that a test plays through the real path of a tap, on a clock of its own."""

import secrets
from dataclasses import asdict, replace
from functools import partial
from random import Random

from partygames.games.registry import GAMES
from partygames.games.words import Message
from partygames.rooms.clock import now_ms
from partygames.rooms.commands import door, guests, notes, taps, timers
from partygames.rooms.commands.edit import RoomEdit, no_change
from partygames.rooms.digests import digest
from partygames.rooms.state import Device, DrinkChoice, Rights, RoomState
from partygames.rooms.storage import lifetime, writer
from tests.support.room_codes import TEST_INITIALS, NewCodes

HOST = "host"
LETTERS = "ABCDEFGHIJKLMNO"
_NEW_CODES = NewCodes(TEST_INITIALS)


class Refused(Exception):
    pass


def words(message):
    params = {k: words(v) if isinstance(v, Message) else v for k, v in message.params}
    return message.text % params


class Party:
    """People are known by name; HOST is the laptop. Kept in memory unless `stored`."""

    def __init__(self, names=0, seed=0, stored=False, taught=True, code=None, salt=None):
        self.rng, self.now = Random(seed), now_ms() if stored else 1_000_000
        self._taught = tuple(GAMES) if taught else ()
        self.stored = stored
        self.entries = []
        self._salt = salt or (secrets.token_hex(4) if stored else "")
        host = Device(self.key(HOST), rights=Rights.HOST)
        if stored:
            code = code or lifetime.create_room(host.key, _NEW_CODES)
            self._writer = writer.RoomWriter(code, self.rng)
            self.room = self._writer.write(no_change, self.now).room
        else:
            self._writer, self.room = None, RoomState("BCDF", devices={host.key: host})
        for name in LETTERS[:names] if isinstance(names, int) else names:
            self.join(name)

    @property
    def code(self):
        return self.room.code

    @property
    def state(self):
        return self.room.match.state

    @property
    def context(self):
        return RoomEdit(self.room, self.now, self.rng).context()

    @property
    def seated(self):
        return [self.room.players[number].name for number in self.room.match.seats]

    @property
    def sips(self):
        return {self.room.players[n].name: sips for n, sips in self.room.tally.items() if sips}

    def cookie(self, name):
        return f"{self._salt}{name.encode().hex()}"

    def key(self, name):
        return digest(self.cookie(name))

    def device(self, name):
        return self.room.devices.get(self.key(name))

    def number(self, name):
        return next(p.number for p in self.room.players.values() if p.name == name)

    def write(self, change, receipt="", timers_run=True):
        if self._writer:
            written = self._writer.write(change, self.now, receipt=receipt, timers_run=timers_run)
            self.room, refusal = written.room, written.refusal
        else:
            edit = RoomEdit(self.room, self.now, self.rng)
            edit, refusal = writer.attempt(edit, change, timers_run)
            self.room = edit.room
            self.entries += edit.entries
        if refusal:
            raise Refused(words(refusal))

    def hush(self):
        """Takes down the latest announcement."""
        self.write(lambda edit: edit.put(replace(edit.room, announcement=None)), timers_run=False)

    def reload(self):
        """Catch up with what a real server has stored."""
        self.now = now_ms()
        self.write(no_change, timers_run=False)
        return self

    def join(self, name, typed=None):
        def join(edit):
            guests.join(edit, self.key(name), typed or name)
            player = edit.room.player_on(edit.device(self.key(name)))
            edit.put(replace(player, taught=self._taught))

        self.write(join)

    def arrive(self, name, typed=None):
        """As the Join button does, so it may only knock."""
        asked = {"typed": typed or name, "choice": DrinkChoice(), "character": ""}
        self.write(partial(door.arrive, key=self.key(name), **asked))

    def tap(self, name, verb, /, tap_id=None, game=None, at=None, **args):
        game = self.room.match_count if game is None else game
        tap = taps.Tap(tap_id or secrets.token_hex(8), verb, args, game, at)
        key = self.key(name)
        self.write(partial(taps.perform, device_key=key, tap=tap), tap.receipt(key))

    def do(self, name, action):
        self.tap(name, action.verb, **asdict(action))

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.write(no_change)

    def stack(self, **fields):
        """Change the saved game, as no route can."""
        self.write(
            lambda d: d.put(replace(d.match, state=replace(d.match.state, **fields))), "", False
        )

    def agree(self, signal):
        self.write(partial(notes.keep_signal, signal=signal), timers_run=False)

    def options(self, key, **values):
        def change(edit):
            options = edit.room.options
            edit.put(
                replace(edit.room, options={**options, key: {**options.get(key, {}), **values}})
            )

        self.write(change, timers_run=False)

    def mark(self, name, **fields):
        self.write(lambda d: d.put(replace(d.device(self.key(name)), **fields)), "", False)

    def add_bots(self, count, level="sharp"):
        for _ in range(count):
            self.tap(HOST, "add_bot", level=level)
        return self

    def skip_ahead(self):
        """To the next deadline."""
        self.wait(max(0, timers.next_deadline(self.room).due_ms - self.now) / 1000)

    def view(self, name):
        match = self.room.match
        return match.game.views.seat_view(match.state, self.seated.index(name), self.context)

    def hand(self, name):
        return self.state.hands[self.seated.index(name)]
