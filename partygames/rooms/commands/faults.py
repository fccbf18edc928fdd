"""A fault in a game's own code costs that game, and never its room."""

import contextlib
import logging
from collections.abc import Iterator
from dataclasses import replace

from django.db import Error

from partygames.rooms.commands.edit import RoomEdit

logger = logging.getLogger(__name__)


@contextlib.contextmanager
def losing_only_the_game(edit: RoomEdit) -> Iterator[None]:
    """For what runs before and after every change, and would otherwise fail them all for good."""
    room, entries, now_ms = edit.room, edit.entries, edit.now_ms
    try:
        yield
    except Error:
        raise
    except Exception:
        logger.exception("A game was ended by a fault in its timers or bots")
        edit.room, edit.entries, edit.now_ms = room, entries, now_ms
        edit.put(replace(edit.room, match=None, lost_match=True))
