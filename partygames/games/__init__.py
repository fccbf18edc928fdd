"""The rules of the games: no Django, no clock and no I/O."""
