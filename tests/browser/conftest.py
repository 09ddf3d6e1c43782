import os
import shutil

import pytest

from tests.support.firefox import firefox_page
from tests.support.needs import missing
from tests.support.processes import Site

# Playwright keeps an event loop running in the test's thread, where Django would otherwise refuse queries.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # The headless shell comes first because the full browser spends seconds on a new window for each test.
    names = [os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        missing("Chromium", "install it (Debian: apt-get install chromium-headless-shell), or set CHROMIUM to its path")
    return {**browser_type_launch_args, "executable_path": path}


@pytest.fixture(scope="session")
def base_url():
    """Tests open whole addresses. pytest-playwright's own fixture is written in a way that pytest has deprecated."""
    return


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory, new_database):
    """`rubric serve` with no settings. Each test has its own cookies, and so is its own guest."""
    with Site(tmp_path_factory.mktemp("site"), **new_database()) as site:
        yield site


@pytest.fixture
def page(page):
    """Fails the test on a script error or a breach of the content security policy."""
    complaints = []
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("console", lambda message: "Content Security Policy" in message.text and complaints.append(message.text))
    yield page
    assert complaints == []


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def page_in_each_browser(request, tmp_path_factory):
    if request.param == "firefox":
        tab = firefox_page(tmp_path_factory.mktemp("firefox"))
    else:
        tab = request.getfixturevalue("browser").new_page()
    with tab as page:
        yield page
