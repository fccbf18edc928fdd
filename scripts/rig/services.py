"""Databases and proxies from the system's packages, on loopback in folders of their own."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from rig.server import ROOT, free_port, is_listening, wait_for_start


def find(program: str) -> str | None:
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    return shutil.which(program, path=os.pathsep.join([*debian, os.environ["PATH"], "/usr/sbin"]))


def missing(*programs: str) -> str:
    """What to tell someone who lacks any of these."""
    absent = [program for program in programs if not find(program)]
    return f"Not installed: {', '.join(absent)}." if absent else ""


class Service:
    url: str
    process: "subprocess.Popen[bytes]"
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None

    def __init__(self) -> None:
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="partygames-service-")), free_port()
        if self.user:
            shutil.chown(self.folder, self.user)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def command(self) -> list[str]:
        raise NotImplementedError

    def is_ready(self) -> bool:
        return is_listening(self.port)

    def start(self) -> None:
        self.process = self._spawn(self.command())
        wait_for_start(self.process, self.is_ready)
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def stop(self) -> None:
        # To all of them this means "stop now, without waiting for clients".
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)

    def _spawn(self, command: list[str]) -> "subprocess.Popen[bytes]":
        program = find(command[0]) or command[0]
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [program, *command[1:]], cwd=self.folder, user=self.user, stdout=log, stderr=log
            )


class Postgres(Service):
    def __init__(self) -> None:
        super().__init__()
        self.url = f"postgres://party@127.0.0.1:{self.port}/postgres"
        make = ["initdb", "-D", "data", "-U", "party", "-A", "trust", "-E", "UTF8", "--no-locale"]
        assert self._spawn([*make, "--no-sync"]).wait() == 0, (self.folder / "log").read_text()

    def command(self) -> list[str]:
        return ["postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def is_ready(self) -> bool:
        return self._spawn(["pg_isready", "-q", "-d", self.url]).wait() == 0


class Redis(Service):
    def __init__(self) -> None:
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self) -> list[str]:
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Nginx(Service):
    """Serves https with a certificate of its own, and the location block that the docs give."""

    def __init__(self) -> None:
        super().__init__()
        self.url, self.location = f"https://party.test:{self.port}", ""
        make = [
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-subj",
            "/CN=party.test",
        ]
        assert self._spawn([*make, "-keyout", "key.pem", "-out", "cert.pem"]).wait() == 0

    def command(self) -> list[str]:
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(
            f"""daemon off; pid pid; error_log stderr; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen 127.0.0.1:{self.port} ssl;
                    ssl_certificate cert.pem; ssl_certificate_key key.pem;
                    {self.location}
                }}
            }}"""
        )
        return ["nginx", "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]


class Caddy(Service):
    """Serves plain http with the Caddyfile that we ship."""

    def __init__(self, worker_ports: Iterable[int]) -> None:
        super().__init__()
        self.url = f"http://party.test:{self.port}"
        self._workers = " ".join(f"127.0.0.1:{port}" for port in worker_ports)

    def command(self) -> list[str]:
        shipped = (ROOT / "deploy/Caddyfile").read_text()
        (self.folder / "Caddyfile").write_text(
            "{\nadmin off\ndefault_bind 127.0.0.1\n}\n" + shipped
        )
        settings = [f"PARTY_DOMAIN={self.url}", f"PARTY_WORKERS={self._workers}"]
        return ["env", f"HOME={self.folder}", *settings, "caddy", "run"]
