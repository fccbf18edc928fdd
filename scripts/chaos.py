#!/usr/bin/env python3
"""Play many rooms through bad links and server kills, and check that nothing is lost."""

import bootstrap

if __name__ == "__main__":
    bootstrap.run_drill("chaos")
