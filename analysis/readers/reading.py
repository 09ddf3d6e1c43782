from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Refused:
    """Stands in the place of a session that is malformed or over a limit."""

    reason: str


@dataclass(frozen=True)
class Reading:
    """What one file gave. It holds at least one session, unless other files had a fuller copy of each."""

    entries: list[dict[str, Any] | Refused]
    notices: list[str]
    # Counts of what any healthy log leaves out, such as commands. They need no attention, as notices do.
    left_out: list[str] = field(default_factory=list, compare=False)

    @property
    def sessions(self) -> list[dict[str, Any]]:
        return [entry for entry in self.entries if not isinstance(entry, Refused)]


class ReadError(Exception):
    """The file gave no session. The message names the cause and never quotes the file's text."""

    def __init__(self, message: str, refused: Sequence[Refused] = ()) -> None:
        super().__init__(message)
        self.refused = list(refused)
