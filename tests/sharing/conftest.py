import pytest

from tests.sharing.cards import share


@pytest.fixture
def session(owner):
    return owner.score()


@pytest.fixture
def link(owner, session):
    return share(owner, session)
