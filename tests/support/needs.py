"""Tests that need something which `make test` doesn't install."""

import os
from pathlib import Path

import pytest

PROJECT_DIR = Path(__file__).resolve().parents[2]


def missing(what, how_to_get_it):
    """Skip on a developer's machine. CI installs everything, so there a skip would hide a broken step."""
    message = f"needs {what}: {how_to_get_it}"
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def shared_data(name):
    """Real data that we may not redistribute, kept beside the checkout. Its absence is a skip in CI too."""
    path = PROJECT_DIR.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"needs the optional data folder {name} beside the checkout", allow_module_level=True)
    return path
