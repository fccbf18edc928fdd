"""Makes .venv and installs into it, using only the standard library."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(requirements: str) -> None:
    """Does nothing, and so needs no internet, once these requirements are in."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python the host has)
        sys.exit("Party Games needs Python 3.11 or newer.")
    pins = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    wanted = hashlib.sha256(pins).hexdigest()
    stamp = VENV / f"installed-{requirements}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This needs the internet, once.", flush=True)
    try:
        if not PYTHON.exists() or _quietly("-m", "pip", "--version").returncode:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except OSError as error:
        sys.exit(f"Can't write to {VENV} ({error.strerror}). Move this folder to one of your own.")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("Python can't make a .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = _quietly("-m", "pip", "install", "--retries", "2", "-r", str(ROOT / requirements))
    if pip.returncode:
        log = VENV / "install.log"
        log.write_bytes(pip.stdout)
        sys.exit(f"Couldn't install. The first run needs the internet; details are in {log}.")
    stamp.write_text(wanted)


def _quietly(*arguments: str) -> "subprocess.CompletedProcess[bytes]":
    return subprocess.run([PYTHON, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def become(*arguments: str) -> None:
    """Carry on as .venv's Python, with this checkout importable."""
    command = [str(PYTHON), *arguments]
    paths = filter(None, [str(ROOT), str(ROOT / "scripts"), os.environ.get("PYTHONPATH")])
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)
    if os.name == "nt":
        # Windows has no true exec. Ctrl+C reaches the child too, which decides when to stop.
        child = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(child.wait())
    os.execv(PYTHON, command)


def run_drill(name: str) -> None:
    """Carry on as a module of `drills`, which needs the development requirements."""
    install("requirements-dev.txt")
    become("-m", f"drills.{name}", *sys.argv[1:])
