"""The sentences of one session that tell the AI how to behave."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from analysis.engine.corrections.rules import find_rules
from analysis.engine.redaction.secrets import find_secrets
from analysis.engine.signals import Span
from analysis.engine.text._pasted_prose import own_sentences
from analysis.engine.text._patterns import PHRASES
from analysis.engine.text._splitting import COLONS

MOST_PER_SESSION = 30
_LONGEST_SENTENCE = 200
_MOST_TERMS = 10
_LONGEST_RETYPED = 160
_SECRET_REACH = 200


class Correction(NamedTuple):
    turn: int
    said: str
    line: str  # as an instruction; empty for a complaint that can't be made into one
    terms: str  # from `signed_terms`, with spaces between
    resend_mark: int | None  # the same for each copy of a turn that is too long to have been typed twice


def find_corrections(turns: Sequence[str]) -> list[Correction]:
    """A session's corrections, each once."""
    found = (correction for number, text in enumerate(turns, start=1) for correction in _in_turn(number, text))
    distinct: dict[str, Correction] = {}
    for correction in islice(found, 10 * MOST_PER_SESSION):
        earlier = distinct.get(correction.terms)
        if earlier is None or (correction.line and not earlier.line):
            distinct[correction.terms] = correction
    return list(distinct.values())[:MOST_PER_SESSION]


def _in_turn(number: int, text: str) -> Iterator[Correction]:
    for span in own_sentences(text):
        said = text[span.start : span.end].strip()
        if len(said) > _LONGEST_SENTENCE or said.endswith(COLONS):
            continue
        # In the first turn there is nothing to complain of yet.
        rules = [rule for rule in find_rules(said) if number > 1 or not rule.is_complaint]
        rules = [rule for rule in rules if 0 < len(rule.terms) <= _MOST_TERMS]
        if rules and not PHRASES["one_off"].search(said) and not _is_secret(text, span):
            checksum = crc32(text.encode()) if len(text) > _LONGEST_RETYPED else None
            yield from (Correction(number, said, rule.line, " ".join(rule.terms), checksum) for rule in rules)


def _is_secret(text: str, span: Span) -> bool:
    """What stands nearby can show that a value is secret, so the redactor is shown that too."""
    offset = max(0, span.start - _SECRET_REACH)
    cuts = find_secrets(text[offset : span.end + _SECRET_REACH])
    return PHRASES["may_be_secret"].search(text, *span) is not None or any(
        offset + cut.start < span.end and span.start < offset + cut.end for cut in cuts
    )
