"""Every test of the site starts with the same cast: an owner, a stranger and a signed-out visitor."""

import gc

import pytest
from django.test import Client

from accounts.users import account_for, make_staff
from tests.support.databases import (  # noqa: F401
    cluster_url,
    django_db_modify_db_settings,
    new_database,
    pytest_collection_modifyitems,
    pytest_configure,
)
from tests.support.model_server import model_server  # noqa: F401
from tests.support.seeded import same_examples_in_any_order  # noqa: F401
from tests.support.site import Browser

pytest_plugins = ["tests.support.tiers"]


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk every module and every collected test again


@pytest.fixture
def real_clock(monkeypatch):
    monkeypatch.setattr("tests.support.clock.SHIFT_SECONDS", 0)


@pytest.fixture
def owner(db):
    return Browser(account_for(email="owner@example.com"))


@pytest.fixture
def stranger(db):
    return Browser(account_for(email="stranger@example.com"))


@pytest.fixture
def staff(db):
    user = account_for(email="staff@example.com")
    make_staff(user=user)
    return Browser(user)


@pytest.fixture
def visitor(db):
    return Browser()


@pytest.fixture
def script(db):
    """A client with no cookies and no way around the CSRF check."""
    return Client(enforce_csrf_checks=True)
