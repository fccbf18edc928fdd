"""The tally and the latest announcement: they change less often than the cards, but often."""

from partygames.games.layout import Fragment, fragment, group
from partygames.rooms import tally
from partygames.rooms.state import RoomState

PARTS = "parts.html#"


def basis(room: RoomState) -> tuple[object, ...]:
    """All that a Board is drawn from, besides what a Public is."""
    return (room.tallies, room.announcement, room.match and room.match.owed)


class Board:
    def __init__(self, room: RoomState) -> None:
        self._said = room.announcement
        self.lines = tally.lines(room)
        lines = (fragment(f"line-{n}", PARTS + "line", line=line) for n, line in self.lines.items())
        title = fragment("tally-title", PARTS + "tally-title", unit=room.house.unit)
        self.tally = group("tally", "tally", title, *lines)

    def notice(self, player: int | None = None) -> Fragment:
        nudged = bool(self._said and player is not None and self._said.nudged == player)
        return fragment("notice", PARTS + "notice", said=self._said, nudged=nudged)
