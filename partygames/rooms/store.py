"""Loads a room from the models, and saves what a draft changed."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from django.db.models import Sum
from django.utils import timezone
from msgspec import convert, to_builtins

from partygames.games.contract import Deadline
from partygames.games.registry import GAMES
from partygames.rooms import models
from partygames.rooms.draft import Draft, Entry
from partygames.rooms.state import (
    Announcement,
    Device,
    Lost,
    Match,
    Part,
    Pause,
    Player,
    Rights,
    RoomState,
    Team,
)

K = TypeVar("K")
V = TypeVar("V")


class UnknownFormat(Exception):
    """A game was saved by a version that this one cannot read."""


def load(code: str) -> RoomState:
    row = models.Room.objects.get(code=code)
    players = models.Player.objects.filter(room=row).annotate(sips=Sum("ledger__sips"))
    numbers: dict[int | None, int] = {player.pk: player.number for player in players}
    return RoomState(
        code=code,
        version=row.version,
        locked=row.locked,
        hostless=row.hostless,
        announcement=row.announcement and convert(row.announcement, Announcement),
        options=row.options,
        dealers=row.dealers,
        games=row.games,
        events=row.events,
        players={
            p.number: Player(p.number, p.name, p.place, Part(p.part), p.removed) for p in players
        },
        devices={
            device.key: Device(
                device.key,
                player=numbers.get(device.player_id),
                rights=Rights(device.rights),
                shows_table=device.shows_table,
                away=device.away,
                lost=Lost(device.lost),
                asks_for=numbers.get(device.asks_for_id),
                digits=device.digits,
            )
            for device in models.Device.objects.filter(room=row).order_by("pk")
        },
        tally={player.number: player.sips for player in players if player.sips is not None},
        match=_load_match(row) if row.in_game else None,
    )


def save(before: RoomState, draft: Draft) -> None:
    room = draft.room
    changed = {
        name: to_builtins(getattr(room, name))
        for name in ("locked", "hostless", "announcement", "options", "dealers", "games", "events")
        if getattr(room, name) != getattr(before, name)
    }
    models.Room.objects.filter(code=room.code).update(
        version=room.version, active_at=timezone.now(), in_game=room.match is not None, **changed
    )
    for player in _changed(before.players, room.players):
        fields = {name: getattr(player, name) for name in ("name", "place", "part", "removed")}
        models.Player.objects.update_or_create(
            room_id=room.code, number=player.number, defaults=fields
        )
    for device in _changed(before.devices, room.devices):
        _save_device(room.code, device, draft.now_ms)
    if dropped := before.devices.keys() - room.devices.keys():
        models.Device.objects.filter(room_id=room.code, key__in=dropped).delete()
    if room.match and room.match is not before.match:
        _save_match(room, room.match, before.match if before.games == room.games else None)
    if draft.entries:
        _save_entries(room.code, draft.entries)


def _changed(before: Mapping[K, V], after: Mapping[K, V]) -> Iterator[V]:
    if after is not before:
        yield from (value for key, value in after.items() if before.get(key) != value)


def _player_ids(code: str) -> dict[int | None, int]:
    return dict(models.Player.objects.filter(room_id=code).values_list("number", "pk"))


def _save_device(code: str, device: Device, now_ms: int) -> None:
    ids = _player_ids(code)
    fields = {
        "player_id": ids.get(device.player),
        "asks_for_id": ids.get(device.asks_for),
        **{n: getattr(device, n) for n in ("rights", "shows_table", "away", "lost", "digits")},
    }
    if not device.away:
        fields["heard_ms"] = now_ms
    models.Device.objects.update_or_create(room_id=code, key=device.key, defaults=fields)


def _load_match(room: models.Room) -> Match:
    saved = models.SavedGame.objects.get(room=room, number=room.games)
    game = GAMES[saved.key]
    if saved.format != game.save_format:
        raise UnknownFormat(f"{saved.key} was saved in format {saved.format}")
    notes = models.SignalNote.objects.filter(team__game=saved).order_by("team__number")
    return Match(
        saved.key,
        seats=tuple(saved.seats),
        state=convert(saved.state, game.state_type),
        teams=tuple(Team(note.text, tuple(note.withheld_from)) for note in notes),
        deadlines=convert(saved.deadlines, tuple[Deadline, ...]),
        paused=Pause(saved.paused),
        voidable=convert(saved.voidable, tuple[tuple[int, int], ...]),
    )


def _save_match(room: RoomState, match: Match, before: Match | None) -> None:
    changed = {
        name: to_builtins(getattr(match, name))
        for name in ("seats", "state", "deadlines", "paused", "voidable")
        if before is None or getattr(match, name) is not getattr(before, name)
    }
    saved = models.SavedGame.objects.filter(room_id=room.code, number=room.games)
    if before is None:
        form = match.game.save_format
        saved.create(room_id=room.code, number=room.games, key=match.key, format=form, **changed)
    elif changed:
        saved.update(**changed)
    for number, team in enumerate(match.teams):
        if before is None or before.teams[number] != team:
            row, _created = models.Team.objects.get_or_create(game=saved.get(), number=number)
            models.SignalNote.objects.update_or_create(
                team=row, defaults={"text": team.note, "withheld_from": team.withheld_from}
            )


def _save_entries(code: str, entries: tuple[Entry, ...]) -> None:
    for entry in entries:
        data = to_builtins(entry.event)
        event = models.Event.objects.create(
            room_id=code,
            number=entry.number,
            game=entry.game,
            kind=type(entry.event).__name__,
            at_ms=entry.at_ms,
            audience=data.pop("audience"),
            data=data,
        )
        if entry.charges:
            ids = _player_ids(code)
            models.Sip.objects.bulk_create(
                models.Sip(player_id=ids[player], event=event, sips=sips)
                for player, sips in entry.charges
            )
