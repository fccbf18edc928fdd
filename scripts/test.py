#!/usr/bin/env python3
"""Install what is needed and run the tests. Other arguments go to pytest."""

import argparse
import os
import subprocess
import sys

import bootstrap
from rig import services

ON_BOTH_DATABASES = ["tests/rooms", "tests/live", "tests/web", "tests/games/test_every_game.py"]


def pytest(*arguments: str, **env: str) -> int:
    # The slow browser tests come together, and would otherwise all fall to one worker.
    sharing = ["-n", "2", "--dist", "worksteal"]
    command = [str(bootstrap.PYTHON), "-m", "pytest", "-q", *sharing, *arguments]
    return subprocess.call(command, cwd=bootstrap.ROOT, env=os.environ | env)


def on_postgres(*arguments: str) -> int:
    if missing := services.missing("postgres", "redis-server"):
        print(f"!!! NO TEST RAN ON POSTGRESQL AND REDIS. {missing}")
        return bool(os.environ.get("CI"))
    print("On PostgreSQL and Redis:", flush=True)
    with services.Postgres() as database, services.Redis() as redis:
        return pytest(*arguments, TEST_DATABASE_URL=database.url, TEST_REDIS_URL=redis.url)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--full", action="store_true", help="run the slow suites too")
    parser.add_argument("--postgres", action="store_true", help="use only PostgreSQL and Redis")
    flags, rest = parser.parse_known_args()
    bootstrap.install("requirements-dev.txt")
    which = [] if flags.full else ["-m", "not slow"]
    if flags.postgres:
        sys.exit(on_postgres(*which, *(rest or ON_BOTH_DATABASES)))
    status = pytest(*which, *rest)
    if flags.full and not rest:
        status = on_postgres(*ON_BOTH_DATABASES) or status
    sys.exit(status)
