import pytest

from analysis.readers import read_folder
from tests.readers.hosts import checked, read_in_python, write_folder


@pytest.fixture
def read():
    """tests/browser/test_readers.py runs these tests again, with a `read` that also asks a browser."""
    return read_in_python


@pytest.fixture
def read_files(tmp_path):
    """Reads a folder that holds {path: content}."""
    return lambda files: checked(read_folder(write_folder(tmp_path, files)))
