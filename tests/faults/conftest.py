import pytest

pytest.register_assert_rewrite("tests.faults.flight")

from tests.faults.flight import Flight  # noqa: E402
from tests.faults.rigs import Server, started  # noqa: E402


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with started(Server, tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    shared_server.reset()
    return shared_server


@pytest.fixture
def flight(server):
    return Flight(server)
