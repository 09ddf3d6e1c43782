"""Runs the suite on the database that RUBRIC_TEST_DATABASE names. Each pytest process has a cluster of its own."""

from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import pytest
from django.conf import settings

from tests.support.processes import postgresql

_FOLLOWERS = {"db", "transactional_db", "new_database"}


def pytest_configure(config):
    config.addinivalue_line("markers", "database: runs on whichever database RUBRIC_TEST_DATABASE names")
    config.addinivalue_line("markers", "only_on(name): is about sqlite or postgresql alone")


@pytest.hookimpl(tryfirst=True)  # before -m is applied
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or _FOLLOWERS & set(item.fixturenames):
            item.add_marker("database")
        if (only := item.get_closest_marker("only_on")) and only.args[0] != settings.TEST_DATABASE:
            item.add_marker(pytest.mark.skip(reason=f"runs with RUBRIC_TEST_DATABASE={only.args[0]}"))


@pytest.fixture(scope="session")
def cluster_url():
    """None on SQLite."""
    if settings.TEST_DATABASE == "sqlite":
        yield None
        return
    with postgresql() as url:
        yield url


@pytest.fixture(scope="session")
def django_db_modify_db_settings(cluster_url):
    if cluster_url:
        settings.DATABASES["default"].update(HOST=urlsplit(cluster_url).hostname, PORT=urlsplit(cluster_url).port)


@pytest.fixture(scope="session")
def new_database(cluster_url):
    """`Site(folder, **new_database())` starts on an empty database of the kind under test."""

    def create():
        if not cluster_url:
            return {}
        name = f"site_{uuid4().hex}"
        with psycopg.connect(cluster_url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return {"DATABASE_URL": urlsplit(cluster_url)._replace(path=name).geturl()}

    return create
