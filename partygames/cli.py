"""The `partygames` command: get the data folder ready, then serve."""

import argparse
import os
import sys
import tempfile
from functools import partial
from importlib import metadata

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error

from partygames import datadir, public_url, upgrade


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("use a number from 0 to 65535")
    return int(text)


def _workers(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 256:
        raise argparse.ArgumentTypeError("use a number from 1 to 256")
    return int(text)


def _public_url(text: str) -> str:
    try:
        return public_url.read(text)
    except ValueError:
        raise argparse.ArgumentTypeError(public_url.ADVICE) from None


def _version() -> str:
    try:
        return metadata.version("partygames")
    except metadata.PackageNotFoundError:
        return "from a checkout"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("partygames", description="Host a party of card games.")
    add = parser.add_argument
    add("--host", help="the address to listen on (default: all interfaces)")
    add("--port", type=_port, default=8000, help="the port to listen on (default: 8000)")
    add("--data-dir", help=f"where rooms are kept (default: {datadir.chosen()})")
    add("--public-url", type=_public_url, help="what QR codes point to (default: the LAN address)")
    add("--no-browser", action="store_true", help="don't open a browser")
    add("--workers", type=_workers, default=1, help="processes to run; over 1 needs REDIS_URL")
    add("--owner-link", action="store_true", help="print a link that gives host rights, and exit")
    # How `--workers` hands its socket to each worker.
    add("--fd", type=int, help=argparse.SUPPRESS)
    add("--version", action="version", version=f"%(prog)s {_version()}")
    return parser


def _set_up() -> None:
    try:
        django.setup()
    except (ValueError, ImproperlyConfigured) as error:
        sys.exit(f"A setting can't be read ({error}). Check DATABASE_URL and PARTYGAMES_*.")


def _prepare() -> None:
    folder = datadir.chosen()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        _set_up()
        upgrade.migrate()
        # django-htmx also ships unminified builds and htmx 4, which no page uses.
        unused = ["htm*-4*", "htmx-2.js", "ext"]
        call_command("collectstatic", verbosity=0, interactive=False, ignore_patterns=unused)
    except OSError as error:
        sys.exit(f"Can't write to {folder} ({error.strerror}). Choose another with --data-dir.")
    except Error as error:
        reason = str(error).strip().splitlines()[0]
        sys.exit(f"Can't open the database ({reason}). Check --data-dir or DATABASE_URL.")


def main() -> None:
    flags = _parser().parse_args()
    for name in ("host", "data_dir", "public_url"):
        if value := getattr(flags, name):
            os.environ[f"PARTYGAMES_{name.upper()}"] = value
    os.environ["PARTYGAMES_COLLECTED"] = "1"
    os.environ["DJANGO_SETTINGS_MODULE"] = "partygames.settings"
    if flags.workers > 1 and not os.environ.get("REDIS_URL"):
        sys.exit("Several workers need Redis to tell each other of moves. Set REDIS_URL.")
    if flags.fd is None:
        _prepare()
    else:
        _set_up()

    # These need the settings above.
    from partygames import console, server

    if flags.owner_link:
        print(console.owner_link(flags.port))
    elif flags.fd is not None:
        server.serve_as_worker(flags.fd)
    else:
        listener = server.listen(flags.port)
        welcome = partial(console.welcome, listener.getsockname()[1], not flags.no_browser)
        if flags.workers > 1:
            from partygames import (
                supervisor,  # Redis's client is large, and only this needs it.
            )

            supervisor.run(listener, flags.workers, welcome)
        else:
            server.serve(listener, welcome)
