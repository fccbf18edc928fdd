"""The real command, with games whose timers fail now and then."""

import zlib
from dataclasses import replace
from functools import partial
from typing import Any

from partygames import cli
from partygames.games.contract import AnyGame, Context, Outcome
from partygames.games.registry import GAMES

ONE_IN = 20
PLANTED = "RuntimeError: planted by the drill"


def _expire(game: AnyGame, state: Any, timer: str, context: Context[Any]) -> Outcome[Any]:
    # As with a real fault, the same timer fails again at every try and after a restart.
    if zlib.crc32(repr(state).encode()) % ONE_IN == 0:
        raise RuntimeError(PLANTED.partition(": ")[2])
    return game.rules.expire(state, timer, context)


if __name__ == "__main__":
    for key, game in GAMES.items():
        GAMES[key] = replace(game, rules=replace(game.rules, expire=partial(_expire, game)))
    cli.main()
