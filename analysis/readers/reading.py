from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Refused:
    """Stands in the place of a session that is malformed or over a limit."""

    reason: str


@dataclass(frozen=True)
class Reading:
    """What one file gave. It holds at least one session."""

    entries: list[dict[str, Any] | Refused]
    notices: list[str]

    @property
    def sessions(self) -> list[dict[str, Any]]:
        return [entry for entry in self.entries if not isinstance(entry, Refused)]


class ReadError(Exception):
    """The file gave no session. The message names the cause and never quotes the file's text."""

    def __init__(self, message: str, refused: Sequence[Refused] = ()) -> None:
        super().__init__(message)
        self.refused = list(refused)
