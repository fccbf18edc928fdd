import os

import pytest
from django.db import connection

from tests.support.clients import Socket
from tests.support.proxy import Proxy
from tests.support.server import Server

# Playwright keeps an event loop on the thread from which tests stack their games.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


def pytest_addoption(parser):
    parser.addoption("--gallery", help="a folder for screenshots of every screen")


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        reason = skipped[0].longrepr[2].removeprefix("Skipped: ")
        terminalreporter.section(f"{len(skipped)} TESTS WERE NOT RUN", "!", red=True, bold=True)
        terminalreporter.line(reason, red=True, bold=True)


@pytest.fixture(scope="session")
def _shared_server(django_db_setup, tmp_path_factory):
    database = connection.settings_dict["NAME"]
    server = Server(tmp_path_factory.mktemp("server"), database, rooms_an_hour=5000).start()
    yield server
    server.kill()


@pytest.fixture
def server(_shared_server, transactional_db):
    """Daphne on the tests' own database. Whatever a test sends it, it logs no traceback."""
    before = len(_shared_server.console)
    yield _shared_server
    assert "Traceback" not in _shared_server.console[before:]


@pytest.fixture
def own_server(tmp_path, transactional_db):
    """Starts a server that a test may kill, exhaust or set up differently."""
    started = []

    def start(**settings):
        started.append(Server(tmp_path, connection.settings_dict["NAME"], **settings))
        return started[-1].start()

    yield start
    for each in started:
        each.kill()
        assert "Traceback" not in each.console


@pytest.fixture
def wifi(server):
    proxy = Proxy(server)
    yield proxy
    proxy.stop()


@pytest.fixture
def sockets():
    opened = []

    def connect(*args, **options):
        opened.append(Socket(*args, **options))
        return opened[-1]

    yield connect
    for each in opened:
        each.close()
