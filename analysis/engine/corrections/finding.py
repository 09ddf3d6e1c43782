"""The sentences of one session that tell the AI how to behave."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple
from zlib import crc32

from analysis.engine.corrections.own_words import own_sentences
from analysis.engine.corrections.phrases import load_phrases
from analysis.engine.corrections.terms import signed_terms
from analysis.engine.redaction.secrets import find_secrets
from analysis.engine.signals import Span

MOST_PER_SESSION = 30
_LONGEST_SENTENCE = 200
_MOST_TERMS = 10
_LONGEST_RETYPED = 160
_SECRET_REACH = 200

_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s+")
_CLAUSE = re.compile(r"[,;:，；]\s*| [-–—] ")
_ANOTHER_RULE = re.compile(r"(?i),? (?=(?:and|but) (?:please|don['’]?t|do not|never|always|stop|make sure)\b)")
# Line numbers, tickets, addresses and "for now" belong to one task.
_ONE_OFF = re.compile(
    r"(?i)\b(?:line|row|step|task|issue|ticket|option|page|phase|question|chapter)s? #?\d|#\d|https?://"
    r"|\b(?:for now|this time|right now|yet|today|above|previous)\b"
)
# Redaction knows only some kinds of secret. A line that is meant to be pasted elsewhere takes no such chance.
_MAY_BE_SECRET = re.compile(
    r"(?i)\b(?=[\w+/-]*\d)(?=[\w+/-]*[a-z])[\w+/-]{16,}|\d{6}"
    r"|\b(?:pass(?:word|phrase|code)|pwd|pin|login|secret|token|key|credential)s?\b(?:.*[\d\"'`:=]| (?:is|of) )"
    r"|\b(?:use|with) .*\bpass(?:word|phrase|code)\b"
)
_UNWANTED_CUES = frozenset({"forbids", "overdid", "keeps_doing", "complains"})


class Correction(NamedTuple):
    turn: int
    said: str
    line: str  # as an instruction; empty for a complaint that can't be made into one
    terms: str  # from `signed_terms`, with spaces between
    resend_mark: int | None  # the same for each copy of a turn that is too long to have been typed twice


def find_corrections(turns: Sequence[str]) -> list[Correction]:
    """Each once, however often the session says it."""
    found = (correction for number, text in enumerate(turns, start=1) for correction in _in_turn(number, text))
    distinct: dict[str, Correction] = {}
    for correction in islice(found, 10 * MOST_PER_SESSION):
        earlier = distinct.get(correction.terms)
        if earlier is None or (correction.line and not earlier.line):
            distinct[correction.terms] = correction
    return list(distinct.values())[:MOST_PER_SESSION]


def _in_turn(number: int, text: str) -> Iterator[Correction]:
    for span in _statements(text):
        said = text[span.start : span.end].strip().removeprefix(", ")
        if len(said) > _LONGEST_SENTENCE or said.endswith((":", "：")) or not (cue := _first_cue(said)):
            continue
        kind, rest = str(cue.lastgroup), said[cue.end() :]
        if number == 1 and kind not in ("forbids", "prescribes"):
            continue  # there is nothing to complain of yet
        terms = signed_terms(rest if kind != "prescribes" else said[cue.start() :], unwanted=kind in _UNWANTED_CUES)
        if 0 < len(terms) <= _MOST_TERMS and not _ONE_OFF.search(said, cue.start()) and not _is_secret(text, span):
            mark = crc32(text.encode()) if len(text) > _LONGEST_RETYPED else None
            yield Correction(number, said, _as_instruction(cue), " ".join(terms), mark)


def _statements(text: str) -> Iterator[Span]:
    for start, end in own_sentences(text):
        cuts = [match.start() for match in _ANOTHER_RULE.finditer(text, start, end)]
        yield from (Span(*span) for span in pairwise([start, *cuts, end]))


def _first_cue(sentence: str) -> re.Match[str] | None:
    phrases = load_phrases()
    bullet = _BULLET.match(sentence)
    for start in (bullet.end() if bullet else 0, *(clause.end() for clause in _CLAUSE.finditer(sentence))):
        lead_in = phrases.lead_ins.match(sentence, start)
        if cue := phrases.cue.match(sentence, lead_in.end() if lead_in else start):
            return cue
    return None


def _is_secret(text: str, span: Span) -> bool:
    """What stands nearby can mark a value as secret, so the redactor is shown that too."""
    offset = max(0, span.start - _SECRET_REACH)
    cuts = find_secrets(text[offset : span.end + _SECRET_REACH])
    return _MAY_BE_SECRET.search(text, *span) is not None or any(
        offset + cut.start < span.end and span.start < offset + cut.end for cut in cuts
    )


def _as_instruction(cue: re.Match[str]) -> str:
    """The person's own words from the cue onward. Only a complaint's opening is changed."""
    kind, sentence = str(cue.lastgroup), cue.string
    if kind == "complains":
        return ""
    opening = load_phrases().openings.get(kind)
    words = sentence[cue.start() :] if opening is None else opening + sentence[cue.end() :].lstrip()
    if opening:  # what a complaint sets against its fault would read as forbidden too
        words = re.split(r"(?i),? (?:not|instead of|rather than)\b", words)[0]
    words = re.sub(r"(?i)^not to\b", "Don’t", " ".join(words.split()))
    words = re.sub(r"(?i)(?:,? (?:please|pls|again|thanks))*$", "", words.rstrip(" .!?,;:。！？"))
    return words[:1].upper() + words[1:] + ("。" if "\u3400" <= words[-1:] <= "\u9fff" else ".")
