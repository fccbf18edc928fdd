"""Codes that are never drawn twice.

The database is emptied under the shared server, which may still hold an earlier test's room.
The server and the tests both make rooms, so each has initials of its own.
"""

from random import Random

SERVER_INITIALS, TEST_INITIALS = "TWX", "CDFGHJKMPRS"


class NewCodes(Random):
    """A random source for `codes.draw`."""

    def __init__(self, initials):
        super().__init__()
        self._initials, self._drawn = initials, set()

    def choices(self, letters, *, k):
        while True:
            code = (self.choice(self._initials), *super().choices(letters, k=k - 1))
            if code not in self._drawn:
                self._drawn.add(code)
                return list(code)
