"""Keeping what has been paid for when the database goes away, or its disk fills, in the middle of a job."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection

from analysis.engine._full_disk import is_full_disk

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

PATIENCE_SECONDS = 120
_PAUSE_SECONDS = 1


def outlasting_outage(write: Callable[[], Result]) -> Result:
    """Repeats a whole transaction on a new connection, for as long as the connection or the disk is what fails."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return write()
        except (InterfaceError, OperationalError) as error:
            is_full = is_full_disk(error)
            if (_is_connected() and not is_full) or time.monotonic() > give_up_at:
                raise
            logger.warning("A job waits for room" if is_full else "The database can't be reached; a job waits for it")
        connection.close()
        time.sleep(_PAUSE_SECONDS)


def _is_connected() -> bool:
    return connection.connection is not None and connection.is_usable()
