"""Measures the shipped bots at every table size, and the pace of a game between people."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from rig import contests, pace


def main() -> None:
    parser = argparse.ArgumentParser("scripts/tournament.py", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=200, help="for each match-up and table size")
    parser.add_argument("--only", choices=("bots", "pace"), help="just one half of it")
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    flags = parser.parse_args()
    if flags.games < 1:
        parser.error("--games must be at least 1")
    halves = {"pace": pace.findings, "bots": contests.findings}
    missed, sharp = 0, []
    with ProcessPoolExecutor() as pool:
        for half in [flags.only] if flags.only else halves:
            for finding in halves[half](pool, flags.seed, flags.games):
                print(finding.line + ("" if finding.met else ", MISSED"), flush=True)
                missed += not finding.met
                sharp += [] if finding.times_share is None else [finding.times_share]
    headline = f"; the sharp Cheat bot wins at least {min(sharp):.1f}× its share" if sharp else ""
    print(f"{missed} targets missed{headline}")
    sys.exit(flags.check and bool(missed))


if __name__ == "__main__":
    main()
