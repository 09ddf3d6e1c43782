"""The forms in which words are compared: folded, and cut down to stems."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

_ACCENTS = re.compile("[\u0300-\u036f]")
_UNTYPED = re.compile("[\u0300-\u036f\u064b-\u065f'’]")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$")
_PREFIX = re.compile(r"(?=([\u3400-\u9fff\uac00-\ud7a3]{2}))|\b([^\W\d]{5})")
_STEM_LENGTH, _LONG_STEM_LENGTH = 5, 6


def fold(text: str) -> str:
    """Text without case, accents or the curl of an apostrophe."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).replace("’", "'")


@lru_cache(maxsize=50_000)
def fold_word(word: str) -> str:
    """A word as the word lists match it: also without apostrophes or Arabic vowels, which people often leave out."""
    if word.lower() in ("we're", "we’re"):
        return "weare"  # "were" is another word
    if word.isascii():
        return word.lower().replace("'", "")
    bare = _UNTYPED.sub("", unicodedata.normalize("NFKD", word.casefold()))
    return unicodedata.normalize("NFC", bare).replace("ı", "i")


@lru_cache(maxsize=50_000)
def stem(folded: str) -> str:
    """A crude stem, the same for every language: enough to see that two turns share a subject."""
    return folded if "_" in folded else folded.removesuffix("s")[:_STEM_LENGTH] or folded


def stems_without_endings(folded: str) -> list[str]:
    """A word's stem, so that "naming" meets "named", or each pair of characters in a run of Chinese."""
    if "\u3400" <= folded[0] <= "\u9fff":
        return [first + second for first, second in pairwise(folded)]
    return [_ENDING.sub("", folded)[:_LONG_STEM_LENGTH]] if len(folded) > 1 or folded.isdigit() else []


def long_word_stems(text: str) -> set[tuple[str, str]]:
    """The start of each longer word, and each pair of characters in a script without spaces."""
    return set(_PREFIX.findall(text.casefold()))
