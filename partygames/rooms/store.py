"""Loads a room from the models, and saves what a draft changed."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Sum
from django.utils import timezone
from msgspec import ValidationError, convert, to_builtins

from partygames.games.contract import AnyGame
from partygames.games.minds import Mind
from partygames.games.registry import GAMES
from partygames.games.words import Counts, Unit
from partygames.rooms import models
from partygames.rooms.draft import Draft, Entry
from partygames.rooms.sql import Statements
from partygames.rooms.state import Device, Match, Player, RoomState, Team

logger = logging.getLogger(__name__)
K = TypeVar("K")
V = TypeVar("V")


def _columns(kind: type[Any], *but: str) -> dict[str, Any]:
    """The fields, with their types, that a model keeps in columns of the same names."""
    return {field.name: field.type for field in fields(kind) if field.name not in but}


_ROOM = _columns(RoomState, "code", "players", "devices", "tallies", "match")
_PLAYER = _columns(Player)
_DEVICE = _columns(Device, "player", "asks_for")
_TEAM = _columns(Team, "note")
_MATCH = _columns(Match, "teams")


def load(code: str) -> RoomState:
    row = models.Room.objects.get(code=code)
    players = models.Player.objects.filter(room=row)
    numbers: dict[int | None, int] = {player.pk: player.number for player in players}
    match = _load_match(row) if row.in_game else None
    row.lost_game |= row.in_game and match is None
    return RoomState(
        code,
        players={player.number: Player(**_read(vars(player), _PLAYER)) for player in players},
        devices={
            device.key: Device(
                player=numbers.get(device.player_id),
                asks_for=numbers.get(device.asks_for_id),
                **_read(vars(device), _DEVICE),
            )
            for device in models.Device.objects.filter(room=row).order_by("pk")
        },
        tallies=_load_tallies(row),
        match=match,
        **_read(vars(row), _ROOM),
    )


def reload_match(sql: Statements, room: RoomState, known: Match) -> Match:
    """Parts that are equal stay the same objects, so that what was drawn from them is kept."""
    row = sql.values(models.SavedGame, *_MATCH, room_id=room.code, number=room.games)
    stored = _read(row, _match_columns(known.game))
    return replace(known, **{k: new for k, new in stored.items() if new != getattr(known, k)})


def save(sql: Statements, before: RoomState, draft: Draft) -> None:
    room = draft.room
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    marks: dict[str, object] = {"active_at": now, "in_game": room.match is not None}
    if room.lost_game:
        # It may have been found out on loading, and so not differ from before.
        marks["lost_game"] = True
    if not _only_played(before, room):
        marks["rearranged"] = room.version
    sql.update(models.Room, _differing(room, _ROOM, before) | marks, code=room.code)
    for player in _changed(before.players, room.players):
        models.Player.objects.update_or_create(
            room_id=room.code, number=player.number, defaults=_written(player, _PLAYER)
        )
    for device in _changed(before.devices, room.devices):
        _save_device(room.code, device, draft.now_ms)
    if room.devices is not before.devices and (
        dropped := before.devices.keys() - room.devices.keys()
    ):
        models.Device.objects.filter(room_id=room.code, key__in=dropped).delete()
    if room.match and room.match is not before.match:
        _save_match(sql, room, room.match, before.match if before.games == room.games else None)
    for entry in draft.entries:
        _save_entry(sql, room.code, entry)


def _only_played(before: RoomState, after: RoomState) -> bool:
    return (
        _differing(after, _ROOM, before).keys() <= {"version", "events"}
        and (before.players, before.devices, before.tallies)
        == (after.players, after.devices, after.tallies)
        and before.match is not None
        and after.match is not None
        and before.match.teams == after.match.teams
    )


def _read(row: Mapping[str, Any], columns: Mapping[str, Any]) -> dict[str, Any]:
    return {name: convert(row[name], kind, str_keys=True) for name, kind in columns.items()}


def _written(value: object, columns: Mapping[str, Any]) -> dict[str, Any]:
    return {name: to_builtins(getattr(value, name)) for name in columns}


def _differing(value: object, columns: Mapping[str, Any], before: object) -> dict[str, Any]:
    """Values are immutable, so one that is the same object as before has not changed."""
    return {
        name: new for name in columns if (new := getattr(value, name)) is not getattr(before, name)
    }


def _changed(before: Mapping[K, V], after: Mapping[K, V]) -> Iterator[V]:
    if after is not before:
        yield from (value for key, value in after.items() if before.get(key) != value)


def _player_ids(code: str) -> dict[int | None, int]:
    return dict(models.Player.objects.filter(room_id=code).values_list("number", "pk"))


def _save_device(code: str, device: Device, now_ms: int) -> None:
    ids = _player_ids(code)
    values = _written(device, _DEVICE)
    values |= {"player_id": ids.get(device.player), "asks_for_id": ids.get(device.asks_for)}
    if not device.away:
        values["heard_ms"] = now_ms
    models.Device.objects.update_or_create(room_id=code, key=device.key, defaults=values)


def _load_tallies(room: models.Room) -> dict[Unit, dict[int, int]]:
    tallies: dict[Unit, dict[int, int]] = {}
    ledger = models.Sip.objects.filter(player__room=room)
    totals = ledger.values_list("counts", "forfeit", "player__number").annotate(Sum("sips"))
    for counts, forfeit, player, sips in totals:
        tallies.setdefault(Unit(Counts(counts), forfeit), {})[player] = sips
    return tallies


def _load_match(room: models.Room) -> Match | None:
    """None if this version cannot read it. The rest of the room opens, and the row is kept."""
    saved = models.SavedGame.objects.get(room=room, number=room.games)
    game = GAMES.get(saved.key)
    if game is None or saved.format != game.save_format:
        logger.error("A game was not opened: %s in format %s is unknown", saved.key, saved.format)
        return None
    notes = models.SignalNote.objects.filter(team__game=saved).order_by("team__number")
    teams = tuple(Team(note.text, **_read(vars(note), _TEAM)) for note in notes)
    try:
        return Match(teams=teams, **_read(vars(saved), _match_columns(game)))
    except ValidationError as error:
        logger.error("A game was not opened: the saved %s is damaged (%s)", saved.key, error)
        return None


@cache
def _match_columns(game: AnyGame) -> dict[str, Any]:
    mind = Mind[game.bot.memory_type]  # type: ignore[name-defined]
    return _MATCH | {
        "state": game.state_type,
        "story": game.chronicle.story_type,
        "minds": tuple[mind | None, ...],
    }


def _save_match(sql: Statements, room: RoomState, match: Match, before: Match | None) -> None:
    which = {"room_id": room.code, "number": room.games}
    if before is None:
        values = _written(match, _MATCH)
        models.SavedGame.objects.create(format=match.game.save_format, **which, **values)
    elif changed := _differing(match, _MATCH, before):
        sql.update(models.SavedGame, changed, **which)
    for number, team in enumerate(match.teams):
        if before is None or before.teams[number] is not team:
            saved = models.SavedGame.objects.get(**which)
            row, _created = models.Team.objects.get_or_create(game=saved, number=number)
            values = {"text": team.note, **_written(team, _TEAM)}
            models.SignalNote.objects.update_or_create(team=row, defaults=values)


def _save_entry(sql: Statements, code: str, entry: Entry) -> None:
    data, which = to_builtins(entry.event), {"room_id": code, "number": entry.number}
    sql.insert(
        models.Event,
        game=entry.game,
        kind=type(entry.event).__name__,
        at_ms=entry.at_ms,
        audience=data.pop("audience"),
        data=data,
        **which,
    )
    if entry.charges:
        ((event,),) = sql.select(models.Event, "id", room_id=code, number=entry.number)
        ids = dict(sql.select(models.Player, "number", "id", room_id=code))
        unit = to_builtins(entry.unit)
        for player, sips in entry.charges:
            sql.insert(models.Sip, player_id=ids[player], event_id=event, sips=sips, **unit)
