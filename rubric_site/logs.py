import logging
import traceback
from typing import Any


class PrivateFormatter(logging.Formatter):
    """Logs where an exception came from but not what it said, because libraries quote the data they choke on."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached the full text here
        return super().format(record)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        error_type, _, frames = ei
        return f"{''.join(traceback.format_tb(frames))}{error_type.__module__}.{error_type.__qualname__}"
