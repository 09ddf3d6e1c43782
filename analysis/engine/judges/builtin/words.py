"""Splits text into words that can be compared, in any script."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

HAN = "\u3400-\u9fff"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc"
HANGUL = "\uac00-\ud7a3"
_THAI = "\u0e00-\u0eff"
_VOWEL_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_LONGEST_WORD = 60

# A script that has no spaces, or glues endings onto its words, is read a character at a time.
WORD = re.compile(
    rf"[{HAN}{HIRAGANA}{HANGUL}]|[{KATAKANA}]+|[{_THAI}]{{1,5}}"
    rf"|(?:[^\W{HAN}{HIRAGANA}{KATAKANA}{HANGUL}{_THAI}]|[{_VOWEL_MARKS}])+(?:['’](?i:t|s|m|re|ve|ll|d)\b)?"
)
_SYLLABLE = re.compile(f"[{HAN}{HIRAGANA}{HANGUL}]")
_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f'’]")
_STEM_LENGTH = 5


class Word(NamedTuple):
    folded: str
    start: int
    end: int


def split_words(text: str, start: int, end: int) -> list[Word]:
    return [Word(fold(match[0][:_LONGEST_WORD]), *match.span()) for match in WORD.finditer(text, start, end)]


def folded_words(text: str) -> list[str]:
    return [fold(word[:_LONGEST_WORD]) for word in WORD.findall(text)]


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """Without case, accents or apostrophes, since people often type none of them."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", word.casefold()))
    return unicodedata.normalize("NFC", bare).replace("ı", "i")


def stem(folded: str) -> str:
    """Crude, but the same for every language: enough to see that two turns share a subject."""
    return folded if "_" in folded else folded.removesuffix("s")[:_STEM_LENGTH] or folded


def is_syllable(folded: str) -> bool:
    return len(folded) == 1 and _SYLLABLE.match(folded) is not None
