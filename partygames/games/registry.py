"""The games on offer. This is the only module outside a game that names it."""

from partygames.games.cheat import CHEAT
from partygames.games.chems import CHEMS
from partygames.games.contract import AnyGame
from partygames.games.words import NOT_UNDERSTOOD, Refusal

GAMES: dict[str, AnyGame] = {game.key: game for game in (CHEMS, CHEAT)}


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise Refusal(NOT_UNDERSTOOD)
    return GAMES[key]
