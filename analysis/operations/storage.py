"""How much of people's text is stored."""

from functools import partial

from django.conf import settings

from analysis.engine.redaction import redact
from analysis.engine.session import Session
from analysis.operations._apart import computed
from analysis.operations._plain_work import redacted


def text_to_store(text: str, *, visitor: str = "") -> str:
    """Everything that a person types passes through here on its way to a row. Raises RateLimitedError."""
    return computed(partial(redact, text), size=len(text), visitor=visitor) if settings.STORE_REDACTED_ONLY else text


def session_to_store(upload: Session) -> Session:
    """Reports and history are made from the stored turns, so their offsets fit and they hold no more than those do."""
    return redacted(upload) if settings.STORE_REDACTED_ONLY else upload


def delete_past_retention() -> None:
    """The released name of `analysis._workflows.delete_past_retention`."""
    from analysis import _workflows

    _workflows.delete_past_retention()
