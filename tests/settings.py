"""The real settings, on a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="partygames-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("PARTYGAMES_")]:
    del os.environ[_name]
# Tests empty the database, so they use only one that was started for them.
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ[_name] = os.environ.get(f"TEST_{_name}", "")
os.environ["PARTYGAMES_DATA_DIR"] = _folder

from partygames.settings import *  # noqa: E402, F403
from partygames.settings import DATABASES, TEMPLATES  # noqa: E402

TEMPLATES[0]["DIRS"].append(os.path.join(os.path.dirname(__file__), "top_card", "templates"))

if not os.environ["DATABASE_URL"]:
    # A file, so that a real server in another process can share it.
    DATABASES["default"]["TEST"] = {"NAME": os.path.join(_folder, "test.sqlite3")}
