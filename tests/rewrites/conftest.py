import pytest

from accounts.users import grant_premium


@pytest.fixture
def premium(owner, stranger):
    """The stranger has premium too, so that it is never the plan that keeps them out."""
    grant_premium(user=owner.user)
    grant_premium(user=stranger.user)
    return owner
