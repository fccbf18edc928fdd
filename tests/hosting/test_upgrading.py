import contextlib
import os
import sqlite3
import subprocess
import sys

import pytest

from rig.page import make_room
from rig.requests import request
from rig.server import ROOT, Server
from tests.test_starting import start


def query(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def dump(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


@pytest.mark.slow
def test_an_upgrade_migrates_by_itself_after_copying_the_file_aside(tmp_path):
    server, data = Server(tmp_path).start(), tmp_path / "data"
    code = make_room(server, ["ana"])
    server.kill()
    assert list(data.glob("*backup*")) == []
    env = os.environ | {
        "PARTYGAMES_DATA_DIR": str(data),
        "DJANGO_SETTINGS_MODULE": "partygames.settings",
    }
    back = [sys.executable, "manage.py", "migrate", "rooms", "0001"]
    subprocess.run(back, cwd=ROOT, env=env, check=True, capture_output=True)
    try:
        assert "Guest 0" in request(server.start(), f"/{code}", "ana").text
    finally:
        server.kill()
    copy = data / "partygames-backup-0001.sqlite3"
    assert str(copy) in server.console
    assert query(copy, "SELECT name FROM rooms_player") == [("Guest 0",)]
    assert query(copy, "SELECT name FROM django_migrations") == [("0001_initial",)]


@pytest.mark.slow
def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    assert "/owner/" in start("--data-dir", str(tmp_path), "--owner-link").stdout
    newer = "INSERT INTO django_migrations VALUES (99, 'rooms', '9999_later', '2030-01-01')"
    database = tmp_path / "partygames.sqlite3"
    query(database, newer)
    before = dump(database)
    assert "from a newer Party Games" in start("--data-dir", str(tmp_path), "--port", "0").stderr
    assert dump(database) == before
