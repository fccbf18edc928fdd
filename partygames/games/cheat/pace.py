"""What a game of Cheat is likely to come to, fitted to the figures of `scripts/tournament.py`."""

from partygames.games.cheat.rules import decks
from partygames.games.cheat.state import Options


def minutes(options: Options, seats: int) -> float:
    return 14 if decks(seats, options) == 2 else 6


def sips_a_head(options: Options, seats: int) -> float:
    calls_a_minute = 2.3 - 0.12 * seats if decks(seats, options) == 2 else 1.65 - 0.09 * seats
    return options.pile_sips * calls_a_minute * minutes(options, seats) / seats
