import pytest

from tests.disputes.journey import Journey
from tests.support.graded import add_version  # noqa: F401
from tests.support.smtp import Smtp


@pytest.fixture(scope="package")
def mail_server():
    with Smtp() as server:
        yield server


@pytest.fixture
def smtp(mail_server, settings):
    """All mail in these tests goes through a real server on loopback."""
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_USE_TLS = "127.0.0.1", mail_server.port, False
    for kept in (mail_server.messages, mail_server.recipients, mail_server.refused):
        kept.clear()
    return mail_server


@pytest.fixture
def journey(owner, staff, visitor, smtp, model_server):
    """A session in which a scripted model gave each dimension 50 and cited the last turn as a weakness."""
    return Journey(owner, staff, visitor, smtp)
