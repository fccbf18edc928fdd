"""Holds what screens showed up against what the database kept."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from lxml import html

from partygames.games.cards import DECK
from partygames.rooms import models, store, taps
from partygames.rooms.digests import digest


@dataclass
class Evidence:
    # (cookie, tap id) of each tap that its sender was told had counted.
    counted: set[tuple[str, str]] = field(default_factory=set)
    # (game, number, what was shown) of each exchange or play on any screen.
    shown: set[tuple[int, int, str]] = field(default_factory=set)

    def note(self, game: int, frame: str) -> None:
        if 'id="move-' not in frame and 'id="laid-' not in frame:
            return
        body = html.fragment_fromstring(frame, create_parent="div")
        for move in body.xpath(".//*[starts-with(@id, 'move-')]"):
            self.shown.add((game, int(move.get("id")[5:]), move.xpath(".//@data-card")[0]))
        for play in body.xpath(".//*[starts-with(@id, 'laid-')]"):
            self.shown.add((game, int(play.get("id")[5:]), play.get("data-cards")))


@transaction.atomic
def faults(code: str, evidence: Evidence) -> list[str]:
    found, room = [], store.load(code)
    receipts = set(models.Receipt.objects.filter(room_id=code).values_list("tap", flat=True))
    for cookie, tap_id in evidence.counted:
        if taps.Tap(tap_id, "", {}).receipt(digest(cookie)) not in receipts:
            found.append(f"tap {tap_id} counted, and is gone")

    events = models.Event.objects.filter(room_id=code).order_by("number")
    moves: defaultdict[int, list[str]] = defaultdict(list)
    for game, data in events.filter(kind__in=("Moved", "Claimed", "Passed")).values_list(
        "game", "data"
    ):
        moves[game].append(data["move"]["card"] if "move" in data else str(data.get("count")))
    for game, number, what in evidence.shown:
        if moves[game][number - 1 : number] != [what]:
            found.append(f"move {number} of game {game} was shown, and is gone")

    if room.match and (cards := _cards(room.match.state)):
        decks = 2 if room.match.key == "cheat" and len(room.match.seats) >= 7 else 1
        if cards != Counter(DECK * decks):
            found.append("a card is lost or doubled")
    return [f"{code}: {fault}" for fault in found]


def tally_faults(code: str, on_screen: dict[str, int]) -> list[str]:
    ledger: Counter[str] = Counter()
    lines = models.Sip.objects.filter(player__room_id=code)
    for name, sips in lines.values_list("player__name", "sips"):
        ledger[name] += sips
    agree = on_screen and Counter(on_screen) == ledger
    return [] if agree else [f"{code}: the TV's tally {on_screen} is not the ledger's {ledger}"]


def _cards(state: Any) -> Counter[str]:
    heaps = [getattr(state, name, ()) for name in ("pile", "row", "stock", "swept")]
    return Counter(card for heap in (*state.hands, *heaps) for card in heap if card)
