"""Tells a size that is asked for from a line number, a date or a reading that stands beside the same words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from analysis.engine.text._lexicon import ENGLISH, Phrase
from analysis.engine.text._words import Word, Words, is_syllable

_WITHIN_A_PHRASE = re.compile(r"[ \xa0]{0,2}|[-‑–]|\+ ")
# A figure that points at something or tells what there is: "cart.py:41", "24/25", "line 12", "those 5 items".
_REFERS = re.compile(
    r"(?:\.\w{1,5}:|\d[/:]|#|(?i:\b(?:lines?|row|step|version|those|these|out of|(?:i|we) have)) )(?:\d{1,6}[-–])?\Z"
)
_GOES_ON_OTHERWISE = re.compile(r" ?[-+]?=|[(\[]|\.[a-z_]+\(| (?:ago|later|earlier)\b")
_REACH = 20
_TIMES = frozenset({"sec", "second", "min", "minute", "minutes", "hour", "day", "days", "week"})
_LONGEST_FRAGMENT = 8  # words, as in "About 5 minutes aloud."
# "Offer 3 titles" counts what is to be made. "Read 3 files" and "Round 3" don't.
_MAKING = frozenset(
    {"write", "give", "list", "name", "make", "create", "generate", "produce", "provide", "suggest", "recommend"}
    | {"propose", "offer", "draft", "compose", "design", "brainstorm", "invent", "show", "find", "pick", "choose"}
    | {"select", "identify", "describe", "explain", "compare", "discuss", "outline", "include", "add", "cite", "ask"}
    | {"prepare", "plan", "share", "mention", "develop", "draw", "tell", "up"}
)
_MEASURE_WORD = re.compile("[个個条條篇首句段种種道张張份点點项項封本位组款则]")
_CHINESE_ARTICLE = "一"  # "a" as well as "one"


def with_true_sizes(text: str, words: Words, phrases: Sequence[Phrase], language: str) -> list[Phrase]:
    """The phrases of a sentence that holds a number, with `length` only where a size is set."""
    orders = {last for cue, _, last, _ in phrases if cue == "command"}
    may_set_a_time = len(words) <= _LONGEST_FRAGMENT or any(
        cue in ("command", "request", "question", "requirement") for cue, _, _, _ in phrases
    )
    kept = [
        phrase
        for phrase in phrases
        if phrase[0] != "length"
        or _is_size(text, words.between(phrase[1], phrase[2] + 1), may_set_a_time=may_set_a_time)
    ]
    if orders and not any(phrase[0] == "length" for phrase in kept):
        grammar = {at for cue, at, _, _ in phrases if cue == "function"}
        counts = (at for cue, at, _, _ in phrases if cue == "count" and at - 1 in orders and at + 1 < len(words))
        sizes = (
            at for at in counts if _counts_things(text, words.between(at - 1, at + 2), language, at + 1 in grammar)
        )
        kept += (("length", at, at, False) for at in sizes)
    return kept


def _is_size(text: str, words: Sequence[Word], *, may_set_a_time: bool) -> bool:
    figure = next((word for word in words if word.folded.isdigit()), None)
    if figure is None:
        return True
    if figure.folded == "0" or _REFERS.search(text, max(0, figure.start - _REACH), figure.start):
        return False
    if _GOES_ON_OTHERWISE.match(text, words[-1].end) or (words[-1].folded in _TIMES and not may_set_a_time):
        return False
    return all(_is_joined(text, before, after) for before, after in pairwise(words))


def _is_joined(text: str, before: Word, after: Word) -> bool:
    """Whether two words read as one phrase. A gutter, a slash or a line break parts them."""
    gap = text[before.end : after.start]
    if after.folded.isdigit() and gap in ((".", ",") if before.folded.isdigit() else (":", ": ")):
        return True  # "1,500 words", "max: 80"
    return _WITHIN_A_PHRASE.fullmatch(gap) is not None


def _counts_things(text: str, words: Sequence[Word], language: str, ends_in_grammar: bool) -> bool:
    """Whether a verb, a number and the next word say how many to make, whatever the noun: "name three rivers"."""
    verb, number, thing = words
    if is_syllable(thing.folded):
        return number.folded != _CHINESE_ARTICLE and _MEASURE_WORD.match(thing.folded) is not None
    if language == ENGLISH and verb.folded not in _MAKING:
        return False
    if ends_in_grammar and thing.folded not in ("more", "other"):
        return False  # "add 2 to the total"
    is_range = text[number.end : thing.start] in ("-", "–") and thing.folded.isdigit()
    is_spaced = text[verb.end : number.start] == " " and text[number.end : thing.start] == " "
    return number.folded != "0" and (is_spaced or is_range)
