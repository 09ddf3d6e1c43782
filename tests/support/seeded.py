"""Settings for tests that Hypothesis gives their examples."""

import math
import pkgutil
from functools import cache
from importlib import import_module

import pytest
from hypothesis import HealthCheck, settings

QUICK_SHARE = 0.1
share_of_examples = 1  # tiers.py lowers it for the quick tier


def seeded_settings(examples):
    """The same examples on every run, however slow the machine. A constant added to the source may change them."""
    return settings(
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=max(2, math.ceil(examples * share_of_examples)),  # the first is always the simplest
        suppress_health_check=list(HealthCheck),
    )


def seeded(examples):
    """`make test` tries a share of the examples, and `make test-all` tries them all."""
    return lambda test: pytest.mark.sampled(seeded_settings(examples)(test))


@pytest.fixture(autouse=True)
def same_examples_in_any_order(request):
    """Hypothesis mixes in constants from whichever of our modules are imported, so earlier tests would sway it."""
    if request.node.get_closest_marker("sampled"):
        _import_every_module()


@cache
def _import_every_module():
    for package in ("accounts", "analysis", "rubric_site"):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if module.name != "rubric_site.wsgi":  # which starts the background threads
                import_module(module.name)
