import os
import shutil

import pytest

from tests.support.needs import missing

# Playwright keeps an event loop running in the test's thread, where Django would otherwise refuse queries.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        missing("Chromium", "install it (Debian: apt-get install chromium), or set CHROMIUM to its path")
    return {**browser_type_launch_args, "executable_path": path}
