"""A real mail server on loopback."""

import email
import email.policy
import re

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.processes import free_port, wait_for

USER = "rubric"


class Smtp:
    """`with Smtp() as smtp, Site(folder, **smtp.env) as site:`. It turns away the addresses in `refused`."""

    def __init__(self, security="none", *, certificate=None, password=None):
        """It takes no mail without the security, or the password, that it was given. `env` trusts its certificate."""
        self.port = free_port()
        self.env = {"EMAIL_HOST": "127.0.0.1", "EMAIL_PORT": str(self.port), "EMAIL_SECURITY": security}
        self.messages = []
        self.recipients = []
        self.refused = set()
        self.passwords_seen = []
        options = {}
        if security == "starttls":
            options = {"tls_context": certificate.server_context(), "require_starttls": True}
        elif security == "tls":  # which aiosmtpd doesn't count as TLS when it offers AUTH
            options = {"ssl_context": certificate.server_context(), "auth_require_tls": False}
        if certificate:
            self.env["SSL_CERT_FILE"] = str(certificate.path)
        if password:
            self._login = (USER.encode(), password.encode())
            self.env |= {"EMAIL_HOST_USER": USER, "EMAIL_HOST_PASSWORD": password}
            options |= {"authenticator": self._authenticate, "auth_required": True}
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=30, **options)

    def _authenticate(self, server, session, envelope, mechanism, login):
        self.passwords_seen.append(login.password)
        return AuthResult(success=tuple(login) == self._login, handled=False)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *exception):
        self._controller.stop()

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.refused.intersection(envelope.rcpt_tos):
            return f"550 No mailbox for {envelope.rcpt_tos}"
        self.recipients.extend(envelope.rcpt_tos)
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def last_to(self, address):
        return wait_for(lambda: [message for message in self.messages if message["To"] == address], "a mail")[-1]


def link_in(message):
    return re.search(r"https?://\S+", message.get_content())[0]
