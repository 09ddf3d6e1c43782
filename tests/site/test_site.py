import logging
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from analysis.engine.environment import SettingError, env_flag, env_int
from rubric_site.configuration import database, site_url, stored_secret_key
from rubric_site.logs import TextFormatter


def test_healthz(visitor):
    assert visitor.get("/healthz").json() == {"status": "ok"}


@pytest.mark.parametrize("path", ["/", "/sessions/", "/methodology/", "/nowhere/", "/static/upload/reading/worker.js"])
def test_everything_is_served_under_a_strict_policy(visitor, path):
    policy = visitor.get(path)["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_logged_exception_shows_its_place_but_not_its_text():
    prompt = "a private prompt"
    try:
        raise ValueError(prompt)
    except ValueError:
        record = logging.makeLogRecord({"name": "analysis", "msg": "crashed", "exc_info": sys.exc_info()})
    assert prompt in logging.Formatter().format(record)
    line = TextFormatter().format(record)
    assert prompt not in line
    assert "builtins.ValueError" in line
    assert "test_site.py" in line


def test_processes_that_start_together_share_one_private_secret_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(stored_secret_key, [tmp_path / "new"] * 8))
    assert len(key) >= 50
    assert (tmp_path / "new" / "secret_key").stat().st_mode & 0o077 == 0


def test_a_mistyped_value_names_its_setting(monkeypatch):
    monkeypatch.setenv("RUBRIC_EXAMPLE", "treu")
    with pytest.raises(SettingError, match="RUBRIC_EXAMPLE"):
        env_flag("RUBRIC_EXAMPLE")
    with pytest.raises(SettingError, match="RUBRIC_EXAMPLE"):
        env_int("RUBRIC_EXAMPLE", 1)


@pytest.mark.parametrize("url", ["mysql://me:hunter2@db/rubric", "postgresql://me:hunter2@db:port/rubric"])
def test_a_bad_database_url_is_refused_without_showing_its_password(url, tmp_path):
    with pytest.raises(SettingError, match="DATABASE_URL") as refusal:
        database(url, tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_the_sites_address_is_an_origin():
    assert site_url("https://rubric.example.com/") == "https://rubric.example.com"
    with pytest.raises(SettingError, match="RUBRIC_URL"):
        site_url("rubric.example.com")
