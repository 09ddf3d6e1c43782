"""Splits the suite between `make test`, the quick tier, and `make test-all`, the rest.

A test is quick unless it is marked `slow` or lies in one of SLOW_PATHS. A quick test can reach no program but Python,
so one that is in the wrong tier fails on every machine, and not only on a machine that lacks the program.
"""

import pytest
from django.conf import settings

from tests.support import needs, seeded
from tests.support.processes import BIN

SLOW_PATHS = [
    needs.PROJECT_DIR / "tests" / path
    for path in (
        "browser",
        "faults",
        "services",
        # These two skip while they are imported if their data is absent, which is too early for a mark.
        "engine/redaction/test_shared_cases.py",
        "readers/test_shared_cases.py",
    )
]
HEADERS = {
    "quick": "tier: quick (make test-all has the rest)",
    "rest": "tier: the rest (make test has the quick tests)",
}


def pytest_addoption(parser):
    parser.addoption("--tier", choices=HEADERS, help="run one tier of the suite; has no effect if paths are named")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: needs more than Python, or takes many seconds, so `make test` leaves it")
    config.addinivalue_line("markers", "sampled: runs in both tiers, with a share of its examples in the quick one")
    if chosen_tier(config) == "quick":
        seeded.share_of_examples = seeded.QUICK_SHARE


def chosen_tier(config):
    """None for both. Whoever names a path wants every test in it."""
    return None if config.args_source == pytest.Config.ArgsSource.ARGS else config.getoption("tier")


def pytest_report_header(config):
    return HEADERS.get(chosen_tier(config))


def pytest_ignore_collect(collection_path, config):
    return (chosen_tier(config) == "quick" and collection_path in SLOW_PATHS) or None


@pytest.hookimpl(tryfirst=True)  # before -m is applied
def pytest_collection_modifyitems(config, items):
    for item in items:
        only_on = item.get_closest_marker("only_on")
        if any(map(item.path.is_relative_to, SLOW_PATHS)) or (only_on and only_on.args[0] == "postgresql"):
            item.add_marker("slow")
    if tier := chosen_tier(config):
        config.hook.pytest_deselected(items=[item for item in items if tier not in tiers_of(item)])
        items[:] = [item for item in items if tier in tiers_of(item)]


def tiers_of(item):
    if item.get_closest_marker("slow"):
        return {"rest"}
    return {"quick", "rest"} if item.get_closest_marker("sampled") else {"quick"}


@pytest.hookimpl(wrapper=True)  # and not a fixture, so that it also covers the set-up of wider fixtures
def pytest_runtest_protocol(item):
    with pytest.MonkeyPatch.context() as patch:
        if "quick" in tiers_of(item) and settings.TEST_DATABASE == "sqlite":
            patch.setenv("PATH", str(BIN))
            patch.setattr(needs, "is_python_only", True)
        return (yield)
