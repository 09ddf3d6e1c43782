"""What a report may say of the form in which its turns are stored. The site's settings may have changed since."""

from collections.abc import Sequence
from typing import Literal

from analysis.engine.redaction import REDACTED_KINDS
from analysis.sessions.models import PromptSession

StoredForm = Literal["written", "redacted", "unknown"]


def stored_form(session: PromptSession, texts: Sequence[str]) -> StoredForm:
    if session.is_stored_redacted is not None:
        return "redacted" if session.is_stored_redacted else "written"
    # Redaction always leaves a label, but a person may also have typed one.
    has_label = any(kind.label in text for text in texts for kind in REDACTED_KINDS)
    return "unknown" if has_label else "written"
