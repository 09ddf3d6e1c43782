import pytest
from hypothesis.internal.conjecture import providers

from tests.hardening.scene import Scene
from tests.support.stripe_server import StripeServer


@pytest.fixture
def scene(db, settings):
    """Premium is for sale, through a stand-in, so that its routes are there too."""
    with StripeServer() as stripe:
        for name, value in stripe.settings.items():
            setattr(settings, name, value)
        yield Scene()


@pytest.fixture(autouse=True)
def quick_clients(settings):
    """These tests make thousands of clients, and WhiteNoise would list every static file for each."""
    settings.WHITENOISE_AUTOREFRESH = True


@pytest.fixture(autouse=True)
def same_examples_in_any_order(monkeypatch):
    """Hypothesis mixes in constants from whichever of our modules are imported, and has no setting against that."""
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    providers.CONSTANTS_CACHE.cache.clear()
