"""Loads text/patterns/corrections.yaml."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from analysis.engine._bundled import read_bundled_yaml
from analysis.engine.text._folding import fold
from analysis.engine.text._patterns import PATTERNS_DIR


@dataclass(frozen=True)
class Phrases:
    lead_ins: re.Pattern[str]
    cue: re.Pattern[str]  # the group that matched is named for its kind
    condition: re.Pattern[str]
    ending: re.Pattern[str]
    openings: Mapping[str, str]
    negations: frozenset[str]
    wishes: Mapping[str, tuple[str, bool]]  # by word: the wish, and whether the word means its opposite
    empty: frozenset[str]


@cache
def load_phrases() -> Phrases:
    data = read_bundled_yaml(PATTERNS_DIR / "corrections.yaml")

    def pattern(name: str, spaced: str) -> str:
        unspaced = data["unspaced"].get(name)
        return rf"(?:{_source(spaced)})\b" + (f"|{unspaced}" if unspaced else "")

    # A complaint goes first, since "you didn't …" could also pass for one of the looser instructions.
    order = ("omitted", "overdid", "keeps_doing", "complains", "forbids", "prescribes")
    return Phrases(
        lead_ins=re.compile(rf"(?:(?:{pattern('lead_ins', data['lead_ins'])})[\s,.:;!，：—–-]*){{0,6}}", re.IGNORECASE),
        cue=re.compile("|".join(f"(?P<{name}>{pattern(name, data['cues'][name])})" for name in order), re.IGNORECASE),
        condition=re.compile(pattern("conditions", data["conditions"]), re.IGNORECASE),
        ending=re.compile(_source(data["endings"]), re.IGNORECASE),
        openings=data["openings"],
        negations=_words(data["negations"]),
        wishes={
            word.lstrip("-"): (wish, word.startswith("-"))
            for wish, words in data["same_wish"].items()
            for word in _words(words)
        },
        empty=_words(data["empty"]),
    )


def _source(written: str) -> str:
    return written.replace("\n", "").replace("'", "['’]?")


def _words(listed: str) -> frozenset[str]:
    return frozenset(fold(word.strip()) for word in listed.split(","))
