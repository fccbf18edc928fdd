#!/usr/bin/env python3
"""Measure the delay from a tap to the last screen, and what a tap costs the server."""

import bootstrap

if __name__ == "__main__":
    bootstrap.run_drill("bench")
