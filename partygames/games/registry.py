"""The games on offer. This is the only module outside a game that names it."""

from partygames.games.cheat import CHEAT
from partygames.games.chems import CHEMS
from partygames.games.contract import AnyGame

GAMES: dict[str, AnyGame] = {game.key: game for game in (CHEMS, CHEAT)}
