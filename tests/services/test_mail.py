"""The mail settings, in a process of their own, against a real SMTP server that insists on them."""

import os
import subprocess
import sys

import pytest

from tests.support.certificates import Certificate
from tests.support.needs import PROJECT_DIR
from tests.support.processes import user_environment
from tests.support.smtp import Smtp

ANA, PASSWORD = "ana@example.com", "a pass$word"
SEND = f"""
from accounts.mail import MailError, send_mail
try:
    send_mail("accounts/mail/sign_in", to="{ANA}", context={{}})
except MailError:
    print("refused")
"""

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:aiosmtpd", "ignore:Requiring AUTH")


def send(folder, smtp, **changes):
    command = [sys.executable, PROJECT_DIR / "manage.py", "shell", "--no-imports", "-c", SEND]
    return subprocess.run(command, env=user_environment(folder, **smtp.env | changes), capture_output=True, text=True)


def assert_refused(tried, smtp, *, logged):
    assert (tried.stdout, smtp.messages) == ("refused\n", []), tried.stderr
    assert logged in tried.stderr
    assert not any(private in tried.stderr for private in (ANA, PASSWORD))


@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_mail_goes_out_encrypted_and_with_a_password(tmp_path, security):
    with Smtp(security, certificate=Certificate(tmp_path), password=PASSWORD) as smtp:
        tried = send(tmp_path, smtp)
    assert (smtp.recipients, smtp.passwords_seen) == ([ANA], [PASSWORD.encode()]), tried.stderr


@pytest.mark.parametrize(
    ("security", "name", "changes"),
    [("starttls", "IP:127.0.0.1", {"SSL_CERT_FILE": os.devnull}), ("tls", "DNS:other.example", {})],
    ids=["unknown authority", "another name"],
)
def test_a_server_with_a_bad_certificate_gets_no_password(tmp_path, security, name, changes):
    with Smtp(security, certificate=Certificate(tmp_path, name), password=PASSWORD) as smtp:
        assert_refused(send(tmp_path, smtp, **changes), smtp, logged="SSLCertVerificationError")
    assert smtp.passwords_seen == []


def test_a_server_without_starttls_gets_nothing_in_the_clear(tmp_path):
    with Smtp() as smtp:
        assert_refused(send(tmp_path, smtp, EMAIL_SECURITY="starttls"), smtp, logged="SMTPNotSupportedError")


def test_a_wrong_password_is_named_in_the_log(tmp_path):
    with Smtp("starttls", certificate=Certificate(tmp_path), password="another") as smtp:
        assert_refused(send(tmp_path, smtp, EMAIL_HOST_PASSWORD=PASSWORD), smtp, logged="SMTPAuthenticationError")


def test_a_password_that_smtplib_cannot_send_stops_start_up(tmp_path):
    with Smtp("starttls", certificate=Certificate(tmp_path), password="pässword") as smtp:
        tried = send(tmp_path, smtp)
    assert tried.returncode
    assert "EMAIL_HOST_PASSWORD must" in tried.stderr
