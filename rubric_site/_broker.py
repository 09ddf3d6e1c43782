"""Kombu's Redis transport, for messages that are only a doorbell."""

import logging
import socket
import ssl

from kombu.transport import redis, virtual
from redis import SSLConnection

logger = logging.getLogger(__name__)


class _QoS(virtual.QoS):
    # Kombu would put a closing channel's messages back, through a connection that Celery has already taken apart if
    # Redis went away. That ends the worker. The sweeper rings again for them.
    restore_at_shutdown = False


class _TlsConnection(SSLConnection):
    def _wrap_socket_with_ssl(self, sock: socket.socket) -> ssl.SSLSocket:
        """Says why TLS failed, since the log leaves out the text of what libraries raise."""
        try:
            return super()._wrap_socket_with_ssl(sock)  # type: ignore[no-any-return, no-untyped-call]
        except ssl.SSLCertVerificationError as error:
            logger.error("Redis's certificate was refused: %s", error.verify_message)
            raise
        except ssl.SSLError as error:
            logger.error("TLS with Redis failed: %s", error.reason or error.strerror)
            raise


class _Channel(redis.Channel):
    QoS = _QoS  # type: ignore[assignment]  # as kombu's own `ack_emulation=False` does
    connection_class_ssl = _TlsConnection


class Transport(redis.Transport):
    Channel = _Channel
