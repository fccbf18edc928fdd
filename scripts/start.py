#!/usr/bin/env python3
"""Install what is needed and host a party. Takes the flags of `partygames --help`."""

import sys

import bootstrap

if __name__ == "__main__":
    bootstrap.install("requirements.txt")
    bootstrap.become("-m", "partygames", *sys.argv[1:])
