"""How well the shipped bots play, and what company they are, with the seats rotated."""

import math
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

from partygames.games.cheat import CHEAT, actions
from partygames.games.chems import CHEMS
from partygames.games.chems.actions import Judged, Moved, RowTurned, Swept
from partygames.games.contract import AnyGame, Level
from partygames.games.pairs import partner_of
from rig.arena import Arena, Entrant
from rig.entrants import BASELINES

CHEAT_SIZES = (3, 4, 6, 9, 12)
BIGGEST_PILE = 30
# Changes to the Chems row in a minute of play, as a rule and in someone's first game.
MOST_CHANGES = {False: 30, True: 20}


class Finding(NamedTuple):
    line: str
    met: bool = True
    # A sharp Cheat bot's wins, against an equal share of them.
    times_share: float | None = None


class Calls(NamedTuple):
    """In one game of Cheat, leaving out those on a last play."""

    made: int
    right: int
    plays: int
    biggest_pile: int


def findings(pool: Executor, seed: int, games: int) -> Iterator[Finding]:
    def wins(rival: str, level: Level, size: int, games: int) -> int:
        return sum(pool.map(partial(_wins, rival, level, size, seed), range(games), chunksize=4))

    # Those games are quick to play out, and their results are the closest.
    at_small_tables = 5 * games
    for size, rival in product(CHEAT_SIZES, BASELINES):
        count = at_small_tables if size <= 4 else games
        won, target = wins(rival, Level.SHARP, size, count), 0.6 if size == 4 else 2 / size
        line = _rate(f"Cheat, {size}: sharp against {rival}", won, count, target)
        yield Finding(line, won / count >= target, won / count * size)
    won = wins("liar", Level.EASY, 4, at_small_tables)
    line = _rate("Cheat, 4: easy against liar", won, at_small_tables, 0.25)
    # Beating chance is judged by the bottom of the interval.
    yield Finding(line, interval(won, at_small_tables)[0] > 0.25)
    for level, size in product(Level, CHEAT_SIZES):
        played = list(pool.map(partial(_calls, level, size, seed), range(games), chunksize=4))
        yield _company(level, size, played)
    # A game of Chems takes far longer to play out, and its results are far less close.
    games = math.ceil(games / 5)
    for size in CHEMS.seats:
        won, target = wins("chems", Level.SHARP, size, games), 0.65 if size == 4 else 3 / size
        line = _rate(f"Chems, {size}: a sharp pair against easy", won, games, target)
        yield Finding(line, won / games >= target)
    for size, newcomer in product(CHEMS.seats, MOST_CHANGES):
        rates = list(pool.map(partial(_changes, size, newcomer, seed), range(math.ceil(games / 5))))
        rate, most = sum(rates) / len(rates), MOST_CHANGES[newcomer]
        name = f"Chems, {size}: bots" + " with a newcomer" * newcomer
        yield Finding(
            f"{name:40} {rate:4.0f} changes to the row a minute  at most {most}", rate <= most
        )


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    z = 1.96
    middle = (won + z * z / 2) / (games + z * z)
    half = z * math.sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return middle - half, middle + half


def _rate(name: str, won: int, games: int, target: float) -> str:
    low, high = interval(won, games)
    return f"{name:40} {won / games:6.1%}  ({low:.1%} to {high:.1%})  target {target:.0%}"


def _wins(rival: str, level: Level, size: int, seed: int, number: int) -> bool:
    seat = number % size
    game: AnyGame
    if rival in BASELINES:
        game, theirs, ours = CHEAT, BASELINES[rival], {seat}
    else:
        game, theirs, ours = CHEMS, Entrant(CHEMS.bot, Level.EASY), {seat, partner_of(seat, size)}
    table = [Entrant(game.bot, level) if n in ours else theirs for n in range(size)]
    return seat in Arena(game, table, Random(f"{seed} {rival} {size} {number}")).play().winners


def _calls(level: Level, size: int, seed: int, number: int) -> Calls:
    record = Arena(CHEAT, [Entrant(CHEAT.bot, level)] * size, Random(f"{seed} {number}")).play()
    made = right = plays = pile = biggest = left = 0
    for _at, event in record.events:
        if isinstance(event, actions.Claimed):
            plays, pile, left = plays + 1, pile + event.count, event.left
            biggest = max(biggest, pile)
        elif isinstance(event, actions.Revealed):
            made, right, pile = made + bool(left), right + bool(left and event.lie), 0
    return Calls(made, right, plays, biggest)


def _company(level: Level, size: int, played: list[Calls]) -> Finding:
    made, plays = sum(each.made for each in played), sum(each.plays for each in played)
    right = sum(each.right for each in played) / max(1, made)
    small = sum(each.biggest_pile <= BIGGEST_PILE for each in played) / len(played)
    name = f"Cheat, {size}: a table of {level} bots"
    line = f"{name:40} call 1 play in {plays / max(1, made):.0f}, {right:.0%} rightly;"
    line += f" no pile over {BIGGEST_PILE} in {small:.0%} of games"
    if level is Level.EASY:
        return Finding(f"{line}  target 1 in 10", made * 10 >= plays)
    return Finding(f"{line}  targets 50%", right >= 0.5 and small > 0.5)


def _changes(size: int, newcomer: bool, seed: int, number: int) -> float:
    """Over the time in which rows are face up."""
    table = [Entrant(CHEMS.bot, Level.SHARP, newcomer=newcomer)] * size
    record = Arena(CHEMS, table, Random(f"{seed} {number}")).play()
    seconds, turned = 0.0, None
    for at, event in record.events:
        if isinstance(event, RowTurned):
            turned = at
        elif turned is not None and isinstance(event, Swept | Judged):
            seconds, turned = seconds + at - turned, None
    return sum(isinstance(event, Moved) for _at, event in record.events) * 60 / seconds
