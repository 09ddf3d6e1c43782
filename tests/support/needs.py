"""What a test of `make test-all` may need besides Python."""

import os
from pathlib import Path

import pytest

PROJECT_DIR = Path(__file__).resolve().parents[2]
is_python_only = False  # tiers.py sets it while a quick test runs


def not_for_quick_tests(what):
    if is_python_only:
        pytest.fail(f"needs {what}, which `make test` does without: mark it with @pytest.mark.slow", pytrace=False)


def missing(what, how_to_get_it):
    """Skip on a developer's machine. CI installs everything, so there a skip would hide a broken step."""
    not_for_quick_tests(what)
    message = f"needs {what}: {how_to_get_it}"
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def shared_data(name):
    """Real data that we may not redistribute, kept beside the checkout. Its absence is a skip in CI too."""
    not_for_quick_tests(f"the optional data folder {name}")
    path = PROJECT_DIR.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"needs the optional data folder {name} beside the checkout", allow_module_level=True)
    return path
