"""How much of people's text is stored."""

from django.conf import settings

from analysis.engine.redaction import redact
from analysis.engine.session import Session


def text_to_store(text: str) -> str:
    """Everything that a person types passes through here on its way to a row."""
    return redact(text) if settings.STORE_REDACTED_ONLY else text


def session_to_store(upload: Session) -> Session:
    """Reports and history are made from the stored turns, so their offsets fit and they hold no more than those do."""
    if not settings.STORE_REDACTED_ONLY:
        return upload
    turns = [turn.model_copy(update={"text": redact(turn.text)}) for turn in upload.turns]
    return upload.model_copy(update={"turns": turns})


def delete_past_retention() -> None:
    """The released name of `analysis._workflows.delete_past_retention`."""
    from analysis import _workflows

    _workflows.delete_past_retention()
