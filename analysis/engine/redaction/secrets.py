"""Finds the spans to redact."""

from collections.abc import Iterable

from analysis.engine.redaction._credential_files import find_file_passwords
from analysis.engine.redaction._escapes import find_escapes
from analysis.engine.redaction._signed_urls import find_url_secrets
from analysis.engine.redaction.assignments import find_assigned_secrets
from analysis.engine.redaction.emails import find_emails
from analysis.engine.redaction.keys import find_keys
from analysis.engine.redaction.numbers import find_numbers
from analysis.engine.redaction.turn import Cut, OffsetMap, apply_cuts

# Replacing one secret can uncover another that touched it. The limit keeps a chain of them from taking squared time.
_MAX_PASSES = 4


def find_secrets(text: str) -> tuple[Cut, ...]:
    """In order, and never overlapping."""
    cuts = _merge(_scan(text))
    for _ in range(_MAX_PASSES - 1 if cuts else 0):
        offsets = OffsetMap(cuts)
        found = [offsets.in_original(cut) for cut in _scan(apply_cuts(text, cuts))]
        merged = _merge([*cuts, *found])
        if merged == cuts:
            break
        cuts = merged
    return cuts


def _scan(written: str) -> list[Cut]:
    escapes = find_escapes(written)
    text = apply_cuts(written, escapes)
    lowered = text.lower()
    found = [
        *find_keys(text, lowered),
        *find_url_secrets(text, lowered),
        *find_file_passwords(text, lowered),
        *find_assigned_secrets(text, lowered),
        *find_emails(text),
        *find_numbers(text, lowered),
    ]
    return list(map(OffsetMap(escapes).in_original, found)) if escapes else found


def _merge(cuts: Iterable[Cut]) -> tuple[Cut, ...]:
    """Overlapping cuts become one, so that no part of either shows. The first and longest gives the label."""
    merged: list[Cut] = []
    for cut in sorted(cuts, key=lambda cut: (cut.start, -cut.end)):
        if not merged or cut.start >= merged[-1].end:
            merged.append(cut)
        elif cut.end > merged[-1].end:
            merged[-1] = merged[-1]._replace(end=cut.end)
    return tuple(merged)
