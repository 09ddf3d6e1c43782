"""A real mail server on loopback."""

import email
import email.policy
import re

from aiosmtpd.controller import Controller

from tests.support.processes import free_port, wait_for


class Smtp:
    """`with Smtp() as smtp, Site(folder, **smtp.env) as site:`. It turns away the addresses in `refused`."""

    def __init__(self):
        self.port = free_port()
        self.env = {"EMAIL_HOST": "127.0.0.1", "EMAIL_PORT": str(self.port), "EMAIL_SECURITY": "none"}
        self.messages = []
        self.recipients = []
        self.refused = set()
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=30)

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
