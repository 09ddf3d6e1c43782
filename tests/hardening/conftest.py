import pytest

from tests.hardening.scene import Scene
from tests.support.stripe_server import StripeServer


@pytest.fixture
def scene(db, settings):
    """Premium is for sale, through a stand-in, so that its routes are there too."""
    with StripeServer() as stripe:
        for name, value in stripe.settings.items():
            setattr(settings, name, value)
        yield Scene()
