"""The folder that holds the database, the secret key and the collected static files."""

import os
import secrets
from pathlib import Path

import platformdirs


def chosen() -> Path:
    named = os.environ.get("PARTYGAMES_DATA_DIR")
    return Path(named).expanduser() if named else platformdirs.user_data_path("partygames", False)


def secret_key(folder: Path) -> str:
    """The folder's key. Makes both if need be, for their owner's eyes only."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / "secret-key"
    if not path.exists() or not path.read_text().strip():
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
