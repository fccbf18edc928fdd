"""Rooms: who is here, what is being played, and the only code that writes either down."""
