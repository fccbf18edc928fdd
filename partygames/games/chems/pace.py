"""What a game of Chems is likely to come to, fitted to the figures of `scripts/tournament.py`."""

from partygames.games.chems.state import Options


def minutes(options: Options, _seats: int) -> float:
    """A bigger table plays more rounds, but someone has four sooner in each."""
    return 1 + 2.25 * options.points


def sips_a_head(options: Options, seats: int) -> float:
    more_teams = seats // 2 - 2
    calls_lost, sweeps = 0.85 + 0.42 * more_teams, 5 - 1.3 * more_teams
    return options.points * (calls_lost * options.call_sips + sweeps * options.sweep_sips)
