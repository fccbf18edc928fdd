"""The one way to change a room: lock, load, apply, save, commit."""

from contextlib import closing
from dataclasses import dataclass, replace
from random import Random, SystemRandom

from django.db import transaction

from partygames.games.words import Message, Refusal
from partygames.rooms import models
from partygames.rooms.commands import timers
from partygames.rooms.commands.edit import Change, RoomEdit, no_change
from partygames.rooms.state import RoomState
from partygames.rooms.storage import erasing, loading, saving
from partygames.rooms.storage.sql import Statements

SHUFFLER = SystemRandom()


class NoSuchRoom(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Written:
    room: RoomState
    refusal: Message | None = None
    changed: bool = False


def attempt(edit: RoomEdit, change: Change, timers_run: bool) -> tuple[RoomEdit, Message | None]:
    """Fire what fell due before this change, then make it. A refusal undoes only the change."""
    if timers_run:
        timers.fire_due(edit)
    trial = RoomEdit(edit.room, edit.now_ms, edit.rng, edit.entries)
    try:
        change(trial)
    except Refusal as refusal:
        return edit, refusal.message
    timers.settle(trial)
    return trial, None


class RoomWriter:
    """It remembers the room that it last saw, and uses that while the stored version agrees."""

    def __init__(self, code: str, rng: Random = SHUFFLER) -> None:
        self.code = code
        self._rng = rng
        self._known: RoomState | None = None

    def write(
        self, change: Change, at_ms: int, *, receipt: str = "", timers_run: bool = False
    ) -> Written:
        """A change with a `receipt` is made once, however often it is delivered."""
        with transaction.atomic(), closing(Statements(self.code)) as sql:
            before = self._locked(sql)
            if receipt and sql.has_receipt(receipt):
                change, receipt = no_change, ""
            edit, refusal = attempt(RoomEdit(before, at_ms, self._rng), change, timers_run)
            if edit.deleted:
                models.Room.objects.filter(code=self.code).delete()
            elif edit.room is not before:
                edit.put(replace(edit.room, version=before.version + 1))
                saving.save(sql, before, edit)
                if receipt and not refusal:
                    sql.add_receipt(receipt)
            wifi = before.settings.wifi
            if edit.deleted or (wifi and edit.settings.wifi != wifi):
                transaction.on_commit(erasing.purge, robust=True)
        if edit.deleted:
            raise NoSuchRoom(self.code)
        self._known = edit.room
        return Written(edit.room, refusal, changed=edit.room is not before)

    def _locked(self, sql: Statements) -> RoomState:
        known, stored = self._known, sql.lock_room()
        if stored is None:
            raise NoSuchRoom(self.code)
        if known and known.version == stored.latest:
            return known
        if known and known.match and stored.last_full_save <= known.version < stored.latest:
            return loading.catch_up(sql, known, known.match, stored)
        return loading.load(self.code)
