import logging
import os
import shutil
import sys

import pytest
from django.db import connection

from partygames.games.registry import GAMES
from rig import catalogues, services
from rig.proxy import Proxy
from rig.server import Server
from tests.support.clients import Socket
from tests.top_card import TOP_CARD

# Playwright keeps an event loop on the thread from which tests stack their games.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


def database_url():
    server = os.environ["DATABASE_URL"].rpartition("/")[0] or "sqlite://"
    return f"{server}/{connection.settings_dict['NAME']}"


def pytest_addoption(parser):
    parser.addoption("--gallery", help="a folder for screenshots of every screen")
    parser.addoption("--languages", default="de,pl,ja,ar", help="those whose screens must fit")
    parser.addoption("--save-games", action="store_true", help="add to tests/hosting/saved")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        terminalreporter.section(f"{len(skipped)} TESTS WERE NOT RUN", "!", red=True, bold=True)
        for reason in {report.longrepr[2].removeprefix("Skipped: ") for report in skipped}:
            terminalreporter.line(reason, red=True, bold=True)


@pytest.fixture(scope="session")
def _shared_server(django_db_setup, tmp_path_factory):
    server = Server(
        tmp_path_factory.mktemp("server"),
        database_url(),
        os.environ["REDIS_URL"],
        rooms_an_hour=5000,
        # Most players in a test never connect, and must not drift away in a slow run.
        away_after=600,
        hostless_after=600,
    )
    server.program = (sys.executable, "-m", "tests.support.shared_server")
    yield server.start()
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
        started.append(Server(tmp_path, database_url(), os.environ["REDIS_URL"], **settings))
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


@pytest.fixture
def needs():
    def check(*programs):
        if missing := services.missing(*programs):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)

    return check


@pytest.fixture(autouse=True)
def _no_hidden_fault(request, caplog):
    """A room survives a fault in a timer or a screen, so only the log would show one."""
    yield
    logged = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    ours = [each.getMessage() for each in logged if each.name.startswith("partygames")]
    assert bool(ours) == ("logs_errors" in request.keywords), ours


@pytest.fixture(autouse=True)
def _example_game(request, monkeypatch):
    """The example is in the registry only for the tests that a shared suite runs on it."""
    case = getattr(request.node, "callspec", None)
    if case and case.params.get("key") == TOP_CARD.key:
        monkeypatch.setitem(GAMES, TOP_CARD.key, TOP_CARD)


@pytest.fixture(scope="session")
def source():
    """Every message that a translator would be given."""
    if not shutil.which("xgettext"):
        pytest.skip("GNU gettext is not installed.")
    return catalogues.extract()
