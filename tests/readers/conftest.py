import pytest

from tests.readers.hosts import read_in_python


@pytest.fixture
def read():
    """tests/browser/test_readers.py runs these tests again, with a `read` that also asks Chromium."""
    return read_in_python
