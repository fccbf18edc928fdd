"""A room while people are in it: its queue of taps, its clock, and the screens that follow it."""
