"""Waitress keeps a large body in a temporary file. Left alone, it drops the connection when that file can't grow."""

import json
import logging
from contextlib import suppress
from typing import Any

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.utilities import Error

from analysis.engine._full_disk import is_full_disk
from rubric_site._refusing import DISK_IS_FULL

logger = logging.getLogger(__name__)


def answer_when_disk_is_full() -> None:
    HTTPChannel.parser_class = _Parser


class _Spool(OverflowableBuffer):
    is_lost = False

    def append(self, s: bytes) -> None:
        """The rest of a lost body is still read, because a client hears no answer until it has sent it all."""
        if self.is_lost:
            return
        try:
            super().append(s)
        except OSError as error:
            if not is_full_disk(error):
                raise
            logger.error("A request's body could not be kept in the folder for temporary files")
            self.is_lost = True
            with suppress(OSError):  # it tries once more to write what it holds
                self.close()


class _Parser(HTTPRequestParser):
    _spool: _Spool | None = None

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self._spool = self.body_rcv.buf = _Spool(self.adj.inbuf_overflow)

    def received(self, data: bytes) -> int:
        taken = super().received(data)
        if self.completed and self._spool is not None and self._spool.is_lost:
            self.error = _NoRoomError(json.dumps({"detail": DISK_IS_FULL}))
        return taken


class _NoRoomError(Error):
    def to_response(self, ident: str | None = None) -> Any:
        return "503 Service Unavailable", [("Content-Type", "application/json")], self.body.encode()
