"""The real settings, cut off from whatever the developer's shell points at."""

import atexit
import os
import shutil
import tempfile

TEST_DATABASE = os.environ.get("RUBRIC_TEST_DATABASE") or "sqlite"
if TEST_DATABASE not in ("sqlite", "postgresql"):
    raise SystemExit("RUBRIC_TEST_DATABASE must be sqlite or postgresql.")

for name in list(os.environ):
    if name.startswith(("RUBRIC_", "OPENAI_", "EMAIL_", "STRIPE_")) or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
os.environ["RUBRIC_DATA_DIR"] = tempfile.mkdtemp(prefix="rubric-tests-")
atexit.register(shutil.rmtree, os.environ["RUBRIC_DATA_DIR"], ignore_errors=True)

from rubric_site.configuration import database  # noqa: E402
from rubric_site.settings import *  # noqa: E402, F403
from rubric_site.settings import DATA_DIR, DATABASES  # noqa: E402
from tests.support.clock import move_djangos_clock  # noqa: E402

move_djangos_clock()
WHITENOISE_AUTOREFRESH = True  # or WhiteNoise would list every static file again for each test client

if TEST_DATABASE == "postgresql":
    os.environ["RUBRIC_TEST_DATABASE"] = TEST_DATABASE  # for pytest-xdist's workers
    # It points at an empty folder of ours until tests/support/databases.py has started a cluster.
    DATABASES["default"] = database("postgresql://rubric@127.0.0.1/postgres", DATA_DIR) | {"HOST": str(DATA_DIR)}
else:
    # A file, as in real use: an in-memory database can't show how threads wait for each other.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
