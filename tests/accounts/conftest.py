import pytest

from tests.support.sign_in import new_visitor
from tests.support.smtp import Smtp


@pytest.fixture
def smtp(settings):
    with Smtp() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_USE_TLS = "127.0.0.1", server.port, False
        yield server


@pytest.fixture
def visitor(db):
    return new_visitor()
