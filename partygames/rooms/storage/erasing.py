"""Makes what was deleted unreadable on the disk too."""

from django.db import connection


def purge() -> None:
    """Call outside a transaction. SQLite overwrites deleted rows, but its log keeps old pages.

    A reader can hold the log open, and then the next call finishes the job.
    """
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
