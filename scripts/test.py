#!/usr/bin/env python3
"""Install what is needed and run the tests. Other arguments go to pytest."""

import argparse
import os

import bootstrap

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--full", action="store_true", help="run the slow suites too")
    flags, rest = parser.parse_known_args()
    bootstrap.install("requirements-dev.txt")
    os.chdir(bootstrap.ROOT)
    which = [] if flags.full else ["-m", "not slow"]
    bootstrap.become("-m", "pytest", "-q", "-n", "2", *which, *rest)
