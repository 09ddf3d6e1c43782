"""Splits text into words that can be compared, in any script."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

HAN = "\u3400-\u9fff"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc"
HANGUL = "\uac00-\ud7a3"
_THAI = "\u0e00-\u0eff"
_VOWEL_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_LONGEST_WORD = 60
_CONTRACTION = r"(?:['’](?i:t|s|m|re|ve|ll|d)\b)?"

# A script that has no spaces, or glues endings onto its words, is read a character at a time.
WORD = re.compile(
    rf"[{HAN}{HIRAGANA}{HANGUL}]|[{KATAKANA}]+|[{_THAI}]{{1,5}}"
    rf"|(?:[^\W{HAN}{HIRAGANA}{KATAKANA}{HANGUL}{_THAI}]++|[{_VOWEL_MARKS}]++)++{_CONTRACTION}"
)
_ASCII_WORD = re.compile(rf"\w+{_CONTRACTION}", re.ASCII)  # the same words, found sooner
_SYLLABLE = re.compile(f"[{HAN}{HIRAGANA}{HANGUL}]")
_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f'’]")
_WE_ARE = ("we're", "we’re")
_STEM_LENGTH = 5


@dataclass(slots=True)
class Word:
    folded: str
    start: int
    end: int


def split_words(text: str, start: int, end: int) -> list[Word]:
    pattern = _ASCII_WORD if text[start:end].isascii() else WORD
    return [Word(fold(it[0][:_LONGEST_WORD]), it.start(), it.end()) for it in pattern.finditer(text, start, end)]


def written_words(text: str) -> list[str]:
    return (_ASCII_WORD if text.isascii() else WORD).findall(text)


def folded_words(text: str) -> list[str]:
    return [fold(word[:_LONGEST_WORD]) for word in written_words(text)]


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """Without case, accents or apostrophes, since people often type none of them."""
    if word.lower() in _WE_ARE:
        return "weare"  # "were" is another word
    if word.isascii():
        return word.lower().replace("'", "")
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", word.casefold()))
    return unicodedata.normalize("NFC", bare).replace("ı", "i")


@lru_cache(maxsize=50_000)
def stem(folded: str) -> str:
    """Crude, but the same for every language: enough to see that two turns share a subject."""
    return folded if "_" in folded else folded.removesuffix("s")[:_STEM_LENGTH] or folded


def is_syllable(folded: str) -> bool:
    return len(folded) == 1 and _SYLLABLE.match(folded) is not None
