"""What each kind of screen shows of a room, and its markup."""
