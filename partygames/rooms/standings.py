"""Who has won what tonight."""

from collections import Counter
from dataclasses import dataclass

from partygames.rooms.state import RoomState


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    bot: bool
    won: int
    played: int


def standings(room: RoomState) -> tuple[Standing, ...]:
    """Most wins first. Sips have no part in it."""
    won = Counter(number for result in room.results for number in result.winners)
    played = Counter(number for result in room.results for number in result.seats)
    rows = (
        Standing(player.name, bool(player.bot), won[player.number], played[player.number])
        for player in room.circle
        if played[player.number]
    )
    return tuple(sorted(rows, key=lambda row: (-row.won, row.played)))
