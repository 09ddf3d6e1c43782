"""Picks the rules out of one sentence, and words each so that it can stand alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from analysis.engine.corrections.phrases import load_phrases
from analysis.engine.corrections.terms import signed_terms
from analysis.engine.text._patterns import PHRASES

_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s+")
_CLAUSE = re.compile(r"[,;:，；]\s*| [-–—] ")
_UNWANTED_CUES = frozenset({"forbids", "overdid", "keeps_doing", "complains"})


class Rule(NamedTuple):
    line: str  # empty for a complaint that can't be made into an instruction
    terms: tuple[str, ...]
    is_complaint: bool


def find_rules(sentence: str) -> Iterator[Rule]:
    phrases = load_phrases()
    bullet = _BULLET.match(sentence)
    position = bullet.end() if bullet else 0
    while found := _next_cue(sentence, position):
        condition, cue = found
        ending = phrases.ending.search(sentence, cue.end())
        end, position = ending.span() if ending else (len(sentence), len(sentence))
        kind, rest = str(cue.lastgroup), sentence[cue.end() : end]
        yield Rule(
            line="" if kind == "complains" else _as_instruction(condition, kind, cue[0], rest),
            terms=signed_terms(cue[0] + rest if kind == "prescribes" else rest, unwanted=kind in _UNWANTED_CUES),
            is_complaint=kind not in ("forbids", "prescribes"),
        )


def _next_cue(sentence: str, position: int) -> tuple[str, re.Match[str]] | None:
    """The next cue and its condition, if any: "When you edit SQL, never …" is no ban for all time."""
    phrases = load_phrases()
    condition = ""
    clauses = list(_CLAUSE.finditer(sentence, position))
    starts = [position, *(clause.end() for clause in clauses)]
    for start, end in zip(starts, [*(clause.start() for clause in clauses), len(sentence)], strict=True):
        lead_in = phrases.lead_ins.match(sentence, start)
        opening = lead_in.end() if lead_in else start
        if cue := phrases.cue.match(sentence, opening):
            return condition, cue
        condition = sentence[opening:end] if phrases.condition.match(sentence, opening) else ""
    return None


def _as_instruction(condition: str, kind: str, cue: str, rest: str) -> str:
    """The person's own words. Only a complaint's opening is changed."""
    opening = load_phrases().openings.get(kind)
    if opening is None:
        words = ("Don’t" if cue.lower() == "not to" else cue) + rest
    else:
        # What a complaint sets against its fault would read as forbidden too.
        words = opening + (PHRASES["contrast"].split(rest)[0] if opening else rest).lstrip()
    if condition:
        words = f"{condition}, {words[:1].lower()}{words[1:]}"
    words = PHRASES["tail"].sub("", " ".join(words.split()).rstrip(" .!?,;:。！？"))
    return words[:1].upper() + words[1:] + ("。" if "\u3400" <= words[-1:] <= "\u9fff" else ".")
