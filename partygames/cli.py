"""The `partygames` command: get the data folder ready, then serve."""

import argparse
import os
import sys
import tempfile
from functools import partial
from importlib import metadata

import django
from django.core.exceptions import ImproperlyConfigured

from partygames import datadir, public_url, static_files, storage, upgrade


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


@storage.failing_in_one_line()
def _open_folder() -> None:
    folder = datadir.chosen()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    datadir.check_writable(folder)
    # Windows's permissions show only in the attempt.
    tempfile.TemporaryFile(dir=folder).close()
    _set_up()
    storage.check_permissions()


def _print_owner_link(port: int) -> None:
    _open_folder()
    # Here and below, these imports need the settings.
    from partygames import console

    with storage.failing_in_one_line():
        upgrade.migrate()
        link = console.owner_link(port)
    print(link)


def _serve_as_worker(descriptor: int) -> None:
    _set_up()
    from partygames import server

    server.serve_as_worker(descriptor)


def _serve(flags: argparse.Namespace) -> None:
    _open_folder()
    from partygames import claim, console

    if flags.workers > 1:
        # Redis's client is large, and only this needs it.
        from partygames import supervisor

        supervisor.check()
    with storage.failing_in_one_line():
        # First, so that nothing is changed under a server that is running.
        claim.take(flags.port)
        storage.check_for_damage()
        upgrade.migrate()
        static_files.collect()
    # WhiteNoise lists the static files as this is imported.
    from partygames import server

    listener = server.listen(flags.port)
    port = listener.getsockname()[1]
    with storage.failing_in_one_line():
        claim.note_port(port)
        greeting = console.greeting(port)
    welcome = partial(console.welcome, greeting, port, not flags.no_browser)
    if flags.workers > 1:
        supervisor.run(listener, flags.workers, welcome)
    else:
        server.serve(listener, welcome)


def main() -> None:
    flags = _parser().parse_args()
    for name in ("host", "data_dir", "public_url"):
        if value := getattr(flags, name):
            os.environ[f"PARTYGAMES_{name.upper()}"] = value
    os.environ["PARTYGAMES_COLLECTED"] = "1"
    os.environ["DJANGO_SETTINGS_MODULE"] = "partygames.settings"
    if flags.workers > 1 and not os.environ.get("REDIS_URL"):
        sys.exit("Several workers need Redis to tell each other of moves. Set REDIS_URL.")
    if flags.fd is not None:
        _serve_as_worker(flags.fd)
    elif flags.owner_link:
        _print_owner_link(flags.port)
    else:
        _serve(flags)
