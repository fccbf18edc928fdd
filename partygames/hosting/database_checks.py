"""Checks the database's files before they are used, and words what can go wrong with the disk."""

import contextlib
import errno
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path

from django.db import DatabaseError, Error, connection

from partygames.hosting import datadir


@contextlib.contextmanager
def failing_in_one_line() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = error.filename or datadir.chosen()
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = "Free some space" if is_full else "Make it writable"
        sys.exit(f"Can't write to {place} ({error.strerror}). {remedy}, or use another --data-dir.")
    except (Error, sqlite3.Error) as error:
        reason = str(error).strip().partition("\n")[0]
        # SQLite reports some writes to a full disk only as "disk I/O error".
        space = "the disk's free space, " if reason.startswith("disk I/O") else ""
        sys.exit(f"Can't open the database ({reason}). Check {space}--data-dir or DATABASE_URL.")


def sqlite_file() -> Path | None:
    is_sqlite = connection.vendor == "sqlite"
    return Path(connection.settings_dict["NAME"]).resolve() if is_sqlite else None


def check_permissions() -> None:
    """Before SQLite opens a read-only file, and leaves read-only -wal and -shm files beside it."""
    if path := sqlite_file():
        datadir.check_writable(path.parent, *(Path(f"{path}{end}") for end in ("", "-wal", "-shm")))


def check_for_damage() -> None:
    """SQLite would notice only when some room reached the damaged page."""
    if sqlite_file():
        with contextlib.closing(connection), connection.cursor() as cursor:
            cursor.execute("PRAGMA quick_check(1)")
            if cursor.fetchone() != ("ok",):
                raise DatabaseError("the file is damaged")
