"""Plays the shipped bots against simple strategies and each other, with the seats rotated."""

import argparse
import math
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from partygames.games.cards import rank_of
from partygames.games.cheat import CHEAT, actions
from partygames.games.cheat.state import Phase
from partygames.games.cheat.visibility import SeatView, TableView
from partygames.games.chems import CHEMS
from partygames.games.contract import Action, AnyGame, Bot, Level, offered
from rig.arena import Entrant, play


def baseline(lies: bool, hunches: float) -> Entrant:
    """It lays every true card, and calls every last play and all that its own hand disproves."""

    def choose(
        judged: int, table: TableView, hand: SeatView, _level: Level, rng: Random
    ) -> tuple[int, Action | None]:
        call, claim = offered(hand.offers, actions.Call), table.claim
        if call and claim and claim.turn != judged:
            judged = claim.turn
            disproved = claim.count + sum(rank_of(card) == claim.rank for card in hand.cards) > 4
            if table.phase is Phase.LAST_PLAY or disproved or rng.random() < hunches:
                return judged, call
        lay = offered(hand.offers, actions.Lay)
        if lay is None:
            return judged, None
        cards = tuple(card for card in hand.cards if rank_of(card) == lay.rank)
        if not cards and lies:
            cards = (rng.choice(hand.cards),)
        return judged, replace(lay, cards=cards) if cards else actions.Pass(lay.turn)

    return Entrant(Bot(int, lambda judged, *_: judged, CHEAT.bot.moment, choose), Level.EASY)


@dataclass(frozen=True)
class MatchUp:
    game: AnyGame
    ours: Level
    theirs: Entrant
    target: float
    # Beating chance is judged by the bottom of the interval.
    surely: bool = False


HONEST, LIAR, SUSPICIOUS = baseline(False, 0), baseline(True, 0), baseline(False, 0.1)
MATCH_UPS = {
    "Cheat, sharp against honest": MatchUp(CHEAT, Level.SHARP, HONEST, 0.6),
    "Cheat, sharp against liar": MatchUp(CHEAT, Level.SHARP, LIAR, 0.6),
    "Cheat, sharp against suspicious": MatchUp(CHEAT, Level.SHARP, SUSPICIOUS, 0.6),
    "Cheat, easy against liar": MatchUp(CHEAT, Level.EASY, LIAR, 0.25, surely=True),
    "Chems, sharp pair against easy": MatchUp(
        CHEMS, Level.SHARP, Entrant(CHEMS.bot, Level.EASY), 0.65
    ),
}


def wins(name: str, seed: int, number: int) -> bool:
    match_up, seat = MATCH_UPS[name], number % 4
    game = match_up.game
    ours = {seat, (seat + 2) % 4} if game.setup.in_pairs else {seat}
    table = [Entrant(game.bot, match_up.ours) if n in ours else match_up.theirs for n in range(4)]
    return seat in play(game, table, dealer=0, rng=Random(f"{seed} {name} {number}"))


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    z = 1.96
    middle = (won + z * z / 2) / (games + z * z)
    half = z * math.sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return middle - half, middle + half


def main() -> None:
    parser = argparse.ArgumentParser("scripts/tournament.py", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=2000, help="for each match-up")
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    flags = parser.parse_args()
    if flags.games < 1:
        parser.error("--games must be at least 1")
    missed, sharp = 0, []
    with ProcessPoolExecutor() as pool:
        for name, match_up in MATCH_UPS.items():
            won = sum(pool.map(partial(wins, name, flags.seed), range(flags.games), chunksize=20))
            rate, (low, high) = won / flags.games, interval(won, flags.games)
            met = low > match_up.target if match_up.surely else rate >= match_up.target
            missed += not met
            if match_up.game is CHEAT and match_up.ours is Level.SHARP:
                sharp.append(rate)
            verdict = f"target {match_up.target:.0%}{'' if met else ', MISSED'}"
            print(f"{name:32} {rate:6.1%}  ({low:.1%} to {high:.1%})  {verdict}", flush=True)
    print(f"{missed} targets missed; the sharp Cheat bot's lowest win rate is {min(sharp):.1%}")
    sys.exit(flags.check and bool(missed))


if __name__ == "__main__":
    main()
