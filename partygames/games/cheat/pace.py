"""What a game of Cheat is likely to come to, fitted to the figures of `scripts/tournament.py`."""

from partygames.games.cheat.rules import decks
from partygames.games.cheat.state import Options


def minutes(options: Options, seats: int) -> float:
    return 14.5 if decks(seats, options) == 2 else 5 + 12 / seats


def sips_a_head(options: Options, seats: int) -> float:
    calls_a_minute = max(1, 8 / seats)
    return options.pile_sips * calls_a_minute * minutes(options, seats) / seats
