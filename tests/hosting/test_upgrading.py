import contextlib
import shutil
import sqlite3

import pytest

from rig.requests import request
from rig.server import ROOT, Server
from tests.test_starting import start

SAVED = ROOT / "tests/hosting/saved"


def query(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def dump(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


@pytest.mark.slow
def test_an_upgrade_migrates_by_itself_after_copying_the_file_aside(tmp_path):
    server, data = Server(tmp_path), tmp_path / "data"
    data.mkdir()
    database = shutil.copy(SAVED / "cheat-1-0007.sqlite3", data / "partygames.sqlite3")
    query(database, "UPDATE rooms_room SET active_at = datetime('now')")
    before, ((code,),) = dump(database), query(database, "SELECT code FROM rooms_room")
    try:
        assert "Priya" in request(server.start(), f"/{code}/table").text
    finally:
        server.kill()
    copy = data / "partygames-backup-0007.sqlite3"
    assert str(copy) in server.console
    assert dump(copy) == before != dump(database)
    server.start().kill()
    assert list(data.glob("*backup*.sqlite3")) == [copy]


@pytest.mark.slow
def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    assert "/owner/" in start("--data-dir", str(tmp_path), "--owner-link").stdout
    newer = "INSERT INTO django_migrations VALUES (99, 'rooms', '9999_later', '2030-01-01')"
    database = tmp_path / "partygames.sqlite3"
    query(database, newer)
    before = dump(database)
    assert "from a newer Party Games" in start("--data-dir", str(tmp_path), "--port", "0").stderr
    assert dump(database) == before
