"""Inflates Zstandard, in which Codex keeps its older logs."""

import re
import sys
from collections.abc import Iterator
from typing import IO

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# A frame, or a skippable frame such as pzstd writes first (RFC 8878, section 3.1).
SIGNATURE = re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18")

_CHUNK_BYTES = 1024 * 1024


class DamagedError(Exception):
    """What was inflated can't be trusted."""


class Inflated:
    """The content of every frame in a stream that can seek. Each pass starts from the beginning."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.is_cut_off = False

    def __iter__(self) -> Iterator[bytes]:
        self._stream.seek(0)
        try:
            with zstd.ZstdFile(self._stream) as frames:
                # Unlike read, read1 hands over all that came before a cut.
                while chunk := frames.read1(_CHUNK_BYTES):
                    yield chunk
        except EOFError:
            self.is_cut_off = True
        except zstd.ZstdError:
            raise DamagedError from None
