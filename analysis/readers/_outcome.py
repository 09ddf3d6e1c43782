"""All that a file gave, held-back text included. Only a Reading made from it is safe to show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from analysis.readers._engine import function, new_context
from analysis.readers.reading import ReadError, Reading, Refused

HELD_BACK = ("heldBack", "partHeldBack")
IN_DOUBT = "keptInDoubt"
LEFT_OUT = "leftOut"
BROUGHT_BACK = "broughtBack"


@dataclass(frozen=True, slots=True)
class Remark:
    """One passage that was held back, left out, brought back or kept in doubt."""

    kind: str
    reason: str
    text: str = field(default="", repr=False)
    words: Sequence[str] = ()


@dataclass(slots=True)
class Conversation:
    """core/without-preview.js describes the fields."""

    session: dict[str, Any]
    remarks: list[Remark]
    plain: dict[str, Any] | None
    identity: str | None
    needs_authors: bool
    # Some of what it sends may be a reply, for all that the reader knows.
    is_unchecked: bool
    is_copy: bool = False


@dataclass
class Outcome:
    entries: list[Conversation | Refused] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    error: str | None = None

    @property
    def conversations(self) -> list[Conversation]:
        """Without copies."""
        return [entry for entry in self.entries if isinstance(entry, Conversation) and not entry.is_copy]

    @property
    def remarks(self) -> list[Remark]:
        return [remark for conversation in self.conversations for remark in conversation.remarks]

    @property
    def has_sessions(self) -> bool:
        """Copies count, so that a file is no worse for having been given twice."""
        return any(isinstance(entry, Conversation) and entry.session["turns"] for entry in self.entries)

    def reading(self) -> Reading:
        """Raises ReadError if the file gave no session."""
        copies = sum(isinstance(entry, Conversation) and entry.is_copy for entry in self.entries)
        notices = self.notices + _say([("copies", copies, "")] if copies else [])
        notices += count_remarks(self.remarks, *HELD_BACK, IN_DOUBT, BROUGHT_BACK)
        if not self.has_sessions:
            refused = [entry for entry in self.entries if isinstance(entry, Refused)]
            raise ReadError(self.error or " ".join(notices), refused)
        entries = [
            entry if isinstance(entry, Refused) else entry.session
            for entry in self.entries
            if isinstance(entry, Refused) or (entry.session["turns"] and not entry.is_copy)
        ]
        return Reading(entries, notices, count_remarks(self.remarks, LEFT_OUT))


def count_remarks(remarks: Iterable[Remark], *kinds: str) -> list[str]:
    """A sentence for each reason."""
    counts = Counter((remark.kind, remark.reason) for remark in remarks)
    return _say([(kind, count, reason) for kind in kinds for (each, reason), count in counts.items() if each == kind])


def _say(tallies: Sequence[tuple[str, int, str]]) -> list[str]:
    if not tallies:
        return []
    say = function(new_context("core/messages.js"), "(kind, count, reason) => Readers.say[kind](count, reason)")
    return [say(*tally) for tally in tallies]
