"""The real command, in another process, on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, seconds=10):
    """The condition's first true value."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, f"still false after {seconds} s"
        time.sleep(0.02)
    return value


class Server:
    def __init__(self, folder, database=None, public=True, **settings):
        self.folder, self.port = Path(folder), free_port()
        self.url = f"http://party.test:{self.port}"
        self._flags = ["--public-url", self.url] if public else []
        self._env = {k: v for k, v in os.environ.items() if not k.startswith("PARTYGAMES_")}
        self._env |= {f"PARTYGAMES_{name.upper()}": str(v) for name, v in settings.items()}
        self._env.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        self._env["DATABASE_URL"] = f"sqlite:///{database}" if database else ""
        self._log = self.folder / "console.txt"
        self._log.touch()
        self.process = None

    @property
    def console(self):
        return self._log.read_text()

    def start(self):
        started = self.console.count("Ctrl+C")
        command = [sys.executable, "-m", "partygames", "--no-browser", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--data-dir", str(self.folder / "data"), *self._flags]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=ROOT, env=self._env, stdout=log, stderr=log
            )
        until(lambda: self.console.count("Ctrl+C") > started or self.process.poll() is not None, 60)
        assert self.process.poll() is None, self.console
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
