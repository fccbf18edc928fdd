"""The public events that travel with a screen's fragments. static/js/cues.js plays them."""

from partygames.games.layout import Fragment, fragment
from partygames.rooms.state import RoomState


def latest(room: RoomState) -> int:
    return room.public_events[-1].number if room.public_events else 0


def since(room: RoomState, number: int | None) -> Fragment:
    """A screen that has just connected has no number. It is told the latest, and plays nothing."""
    count = 0 if number is None else latest(room) - number
    events = room.public_events[-count:] if count > 0 else ()
    return fragment("events", "parts.html#events", latest=latest(room), events=events)
