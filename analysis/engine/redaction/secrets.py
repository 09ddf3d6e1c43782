"""Finds the spans to redact."""

import re

from analysis.engine.redaction.turn import Cut

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")


def find_secrets(text: str) -> tuple[Cut, ...]:
    """In order, and never overlapping."""
    return tuple(Cut(*match.span(), "[EMAIL]") for match in _EMAIL.finditer(text))
