"""How quickly the table is drinking, and the one offer of a break when that is too quickly."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from partygames.games.contract import Event
from partygames.games.words import Message
from partygames.rooms.commands.edit import RoomEdit
from partygames.rooms.state import Announcement, Drinking

# The pace is taken over this long, so that one dear call is not mistaken for it.
WINDOW_MS = 15 * 60_000
HOUR_MS = 60 * 60_000
OFFER_SHOWS_MS = 120_000


def note(edit: RoomEdit, event: Event) -> None:
    """Every seat counts, whoever is in it, so the offer says nothing of who is on water."""
    drinking, settings, sips = edit.room.drinking, edit.settings, event.sips
    if drinking.offered or not (settings.unit.is_drink and settings.ceiling and any(sips)):
        return
    if all(person.bot for person in edit.room.people):
        return
    kept = (each for each in drinking.lately if edit.now_ms - each[0] < WINDOW_MS)
    lately = (*kept, (edit.now_ms, sum(sips) / len(sips)))
    if sum(a_head for _at_ms, a_head in lately) * HOUR_MS / WINDOW_MS <= settings.ceiling:
        voidable = lately[-1] if event.voidable else drinking.voidable
        edit.put(replace(edit.room, drinking=Drinking(lately, voidable)))
        return
    said = Announcement(Message(gettext_noop("Quick pace! Fancy a break?")), edit.now_ms)
    offer = Drinking(offered=True, offered_ms=edit.now_ms)
    edit.put(replace(edit.room, drinking=offer, announcement=said))


def take_back(edit: RoomEdit) -> None:
    """For a voided call, which nobody has to drink."""
    drinking = edit.room.drinking
    lately = tuple(each for each in drinking.lately if each != drinking.voidable)
    edit.put(replace(edit.room, drinking=replace(drinking, lately=lately, voidable=None)))


def drop_offer(edit: RoomEdit) -> None:
    edit.put(replace(edit.room, drinking=replace(edit.room.drinking, offered_ms=None)))


def drop_offer_if_stale(edit: RoomEdit) -> None:
    offered_ms = edit.room.drinking.offered_ms
    if offered_ms is not None and edit.now_ms - offered_ms >= OFFER_SHOWS_MS:
        drop_offer(edit)
