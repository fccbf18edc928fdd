#!/usr/bin/env python3
"""Play the bots against simple strategies and each other, and report how often they win."""

import bootstrap

if __name__ == "__main__":
    bootstrap.run_drill("tournament")
