"""What the contributors' scripts run, with Django set up on a folder that is thrown away."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import django

FOLDER = Path(tempfile.mkdtemp(prefix="partygames-drill-"))
atexit.register(shutil.rmtree, FOLDER, ignore_errors=True)
os.environ |= {
    "PARTYGAMES_DATA_DIR": str(FOLDER / "data"),
    "DATABASE_URL": "",
    "REDIS_URL": "",
    "DJANGO_SETTINGS_MODULE": "partygames.settings",
    # A drill reads the database from its event loop, while the server is down or idle.
    "DJANGO_ALLOW_ASYNC_UNSAFE": "1",
}
django.setup()
