"""The settings that take more than a line to work out."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import dj_database_url

from analysis.engine.environment import SettingError, env_list, env_text
from analysis.engine.environment import is_loopback as is_loopback

_DOMAIN = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*"
_MAILBOX = r"[a-z0-9._+'=-]+"
_CERT_REQS = ("required", "optional", "none", "CERT_REQUIRED", "CERT_OPTIONAL", "CERT_NONE")


def site_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise SettingError("RUBRIC_URL must be an address with no path, such as https://rubric.example.com.")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def mailbox(name: str) -> str:
    address = env_text(name)
    if address and not re.fullmatch(f"{_MAILBOX}@{_DOMAIN}", address.lower()):
        raise SettingError(f"{name} must be a bare email address, such as rubric@example.com.")
    return address


def smtp_login(name: str, value: str) -> str:
    if not value.isascii():
        raise SettingError(f"{name} must hold only ASCII characters, because Python's mail client can send no others.")
    return value


def address_list(name: str) -> frozenset[str]:
    """Addresses and domains. A domain may be written with its @."""
    entries = frozenset(entry.lower().removeprefix("@") for entry in env_list(name))
    if not all(re.fullmatch(f"(?:{_MAILBOX}@)?{_DOMAIN}", entry) for entry in entries):
        raise SettingError(f"{name} must list addresses and domains with commas, such as ana@example.com,example.org.")
    return entries


def database(url: str, data_dir: Path) -> dict[str, Any]:
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": _created(data_dir) / "rubric.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # With Django's defaults, concurrent writers fail with "database is locked" instead of waiting.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
            },
        }
    refusal = SettingError("DATABASE_URL must look like postgresql://user:password@host/name. Unset it to use SQLite.")
    if not url.startswith(("postgres://", "postgresql://")):
        raise refusal
    try:
        parsed = dj_database_url.parse(url, conn_max_age=60, conn_health_checks=True)
    except ValueError:
        raise refusal from None
    # With no timeout, a database host that has gone silent holds each request for minutes.
    return {**parsed, "OPTIONS": {"connect_timeout": 10, **(parsed.get("OPTIONS") or {})}}


def redis_url(url: str) -> str:
    if url and not url.startswith(("redis://", "rediss://", "redis+socket://")):
        raise SettingError("REDIS_URL must look like redis://host/0. Unset it to run jobs in the web process.")
    for name, value in parse_qsl(url.partition("?")[2]):
        if name == "ssl_cert_reqs" and value not in _CERT_REQS:
            raise SettingError("In REDIS_URL, ssl_cert_reqs must be required, optional or none.")
        if name in ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile") and not os.access(value, os.R_OK):
            raise SettingError(f"In REDIS_URL, {name} must name a file that can be read.")
    return url


def stored_secret_key(data_dir: Path) -> str:
    """Made on the first start and kept."""
    path = _created(data_dir) / "secret_key"
    if not path.exists():
        # Linked into place whole, so that processes which start together all end up with the same key.
        with tempfile.NamedTemporaryFile(dir=data_dir, buffering=0) as draft:
            draft.write(secrets.token_urlsafe(50).encode())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text()


def _created(data_dir: Path) -> Path:
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SettingError(f"Can't use {data_dir} as RUBRIC_DATA_DIR: {error.strerror}.") from None
    return data_dir
