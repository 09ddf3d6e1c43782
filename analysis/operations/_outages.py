"""Keeping what has been paid for when the database goes away in the middle of a job."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

PATIENCE_SECONDS = 120
_PAUSE_SECONDS = 1


def outlasting_outage(write: Callable[[], Result]) -> Result:
    """Repeats a whole transaction on a new connection, for as long as the connection is what fails."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return write()
        except (InterfaceError, OperationalError):
            if _is_connected() or time.monotonic() > give_up_at:
                raise
        logger.warning("The database can't be reached; a job waits for it")
        connection.close()
        time.sleep(_PAUSE_SECONDS)


def _is_connected() -> bool:
    return connection.connection is not None and connection.is_usable()
