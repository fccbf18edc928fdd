#!/usr/bin/env python3
"""Play both games in Firefox and in WebKitGTK. docs/testing.md says what must be installed."""

import bootstrap

if __name__ == "__main__":
    bootstrap.run_drill("engines")
