"""The one door to a room. Every route and socket comes through here."""

import logging

from django.db import Error

from partygames.live import rooms
from partygames.live.room import LiveRoom
from partygames.rooms import codes
from partygames.screens import problems
from partygames.web.guards import limits
from partygames.web.guards.identity import Caller

logger = logging.getLogger(__name__)


async def enter(
    typed: str, caller: Caller, trusted: bool = False, polling: bool = False
) -> LiveRoom:
    """Raises Problem. A `trusted` caller has shown that they run the server."""
    code, allowed = codes.read(typed), limits.current()
    if code is None:
        raise problems.NoRoom
    live = await _find(code, caller, polling)
    if not (trusted or (live and caller.key in live.room.devices)):
        # A right guess is refused too, or the limit would not slow a guesser at all.
        if allowed.wrong_codes.left(caller.address) < 1:
            raise problems.TooManyGuesses
        if live and not allowed.newcomers.spend(caller.address):
            raise problems.TooBusy
    if live is None:
        allowed.wrong_codes.spend(caller.address)
        raise problems.NoRoom
    if not allowed.screens.spend(caller.key):
        raise problems.TooBusy
    return rooms.current().keep(live)


async def _find(code: str, caller: Caller, polling: bool) -> LiveRoom | None:
    here, allowed = rooms.current(), limits.current()
    live = here.loaded(code)
    if live and here.has_other_workers and not (polling and caller.key in live.room.devices):
        # They may have joined a moment ago, through another worker.
        spare = min(allowed.screens.left(caller.key), allowed.newcomers.left(caller.address))
        if spare >= 1:
            await live.catch_up()
    try:
        return here.loaded(code) or await here.read(code)
    except Error as error:
        logger.warning("A room was not loaded: %s", type(error).__name__)
        raise problems.Broken from None
