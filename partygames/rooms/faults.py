"""A fault in a game's own code costs that game, and never its room."""

import contextlib
import logging
from collections.abc import Iterator

from django.db import Error

from partygames.rooms.draft import Draft

logger = logging.getLogger(__name__)


@contextlib.contextmanager
def losing_only_the_game(draft: Draft) -> Iterator[None]:
    """For what runs before and after every change, and would otherwise fail them all for good."""
    room, entries, now_ms = draft.room, draft.entries, draft.now_ms
    try:
        yield
    except Error:
        raise
    except Exception:
        logger.exception("A game was ended by a fault in its timers or bots")
        draft.room, draft.entries, draft.now_ms = room, entries, now_ms
        draft.change(match=None, lost_game=True)
