"""Everything that is asked for over http."""
