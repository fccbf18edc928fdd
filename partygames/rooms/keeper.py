"""The one way to change a room: lock, load, apply, save, commit."""

import time
from contextlib import closing
from dataclasses import dataclass
from random import Random, SystemRandom

from django.db import transaction

from partygames.games.words import Message, Refusal
from partygames.rooms import erasing, models, store, timers
from partygames.rooms.draft import Change, Draft
from partygames.rooms.sql import Statements
from partygames.rooms.state import RoomState

SHUFFLER = SystemRandom()


class NoSuchRoom(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Written:
    room: RoomState
    refusal: Message | None = None
    changed: bool = False


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def no_change(_draft: Draft) -> None:
    pass


def attempt(draft: Draft, change: Change, timers_run: bool) -> tuple[Draft, Message | None]:
    """Fire what fell due before this change, then make it. A refusal undoes only the change."""
    if timers_run:
        timers.fire_due(draft)
    trial = Draft(**vars(draft))
    try:
        change(trial)
    except Refusal as refusal:
        return draft, refusal.message
    timers.settle(trial)
    return trial, None


class Keeper:
    """Remembers the room it last saw, and uses that for as long as the stored version agrees."""

    def __init__(self, code: str, rng: Random = SHUFFLER) -> None:
        self.code = code
        self._rng = rng
        self._known: RoomState | None = None

    def write(
        self, change: Change, at_ms: int, *, receipt: str = "", timers_run: bool = False
    ) -> Written:
        with transaction.atomic(), closing(Statements()) as sql:
            before = self._locked(sql)
            if receipt and sql.select(models.Receipt, "id", room_id=self.code, tap=receipt):
                change, receipt = no_change, ""
            draft, refusal = attempt(Draft(before, at_ms, self._rng), change, timers_run)
            if draft.deleted:
                models.Room.objects.filter(code=self.code).delete()
            elif draft.room is not before:
                draft.change(version=before.version + 1)
                store.save(sql, before, draft)
                if receipt and not refusal:
                    sql.insert(models.Receipt, room_id=self.code, tap=receipt)
            if draft.deleted or (before.house.wifi and draft.room.house.wifi != before.house.wifi):
                transaction.on_commit(erasing.purge, robust=True)
        if draft.deleted:
            raise NoSuchRoom(self.code)
        self._known = draft.room
        return Written(draft.room, refusal, changed=draft.room is not before)

    def _locked(self, sql: Statements) -> RoomState:
        rows = sql.select(models.Room, "version", "rearranged", "events", lock=True, code=self.code)
        if not rows:
            raise NoSuchRoom(self.code)
        known, (version, rearranged, events) = self._known, rows[0]
        if known and known.version == version:
            return known
        if known and known.match and rearranged <= known.version < version:
            # Another worker has only played on, as it does with most taps.
            match = store.reload_match(sql, known, known.match)
            return known.but(version=version, events=events, match=match)
        return store.load(self.code)
