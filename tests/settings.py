"""The real settings, cut off from whatever the developer's shell points at."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("RUBRIC_", "OPENAI_", "EMAIL_", "STRIPE_")) or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
os.environ["RUBRIC_DATA_DIR"] = tempfile.mkdtemp(prefix="rubric-tests-")
atexit.register(shutil.rmtree, os.environ["RUBRIC_DATA_DIR"], ignore_errors=True)

from rubric_site.settings import *  # noqa: E402, F403
from rubric_site.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, as in real use: an in-memory database can't show how threads wait for each other.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
