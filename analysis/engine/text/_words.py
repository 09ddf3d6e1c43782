"""Splits text into words that can be compared, in any script."""

import re
from dataclasses import dataclass

from analysis.engine.text._folding import fold_word

HAN = "\u3400-\u9fff"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc"
HANGUL = "\uac00-\ud7a3"
_THAI = "\u0e00-\u0eff"
_VOWEL_SIGNS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_LONGEST_WORD = 60
_CONTRACTION = r"(?:['’](?i:t|s|m|re|ve|ll|d)\b)?"

# A script that has no spaces, or glues endings onto its words, is read a character at a time.
WORD = re.compile(
    rf"[{HAN}{HIRAGANA}{HANGUL}]|[{KATAKANA}]+|[{_THAI}]{{1,5}}"
    rf"|(?:[^\W{HAN}{HIRAGANA}{KATAKANA}{HANGUL}{_THAI}]++|[{_VOWEL_SIGNS}]++)++{_CONTRACTION}"
)
_ASCII_WORD = re.compile(rf"\w+{_CONTRACTION}", re.ASCII)  # the same words, found sooner
_SYLLABLE = re.compile(f"[{HAN}{HIRAGANA}{HANGUL}]")


@dataclass(slots=True)
class Word:
    folded: str
    start: int
    end: int


def split_words(text: str, start: int, end: int) -> list[Word]:
    pattern = _ASCII_WORD if text[start:end].isascii() else WORD
    return [Word(fold_word(it[0][:_LONGEST_WORD]), it.start(), it.end()) for it in pattern.finditer(text, start, end)]


def written_words(text: str) -> list[str]:
    return (_ASCII_WORD if text.isascii() else WORD).findall(text)


def folded_words(text: str) -> list[str]:
    return [fold_word(word[:_LONGEST_WORD]) for word in written_words(text)]


def is_syllable(folded: str) -> bool:
    return len(folded) == 1 and _SYLLABLE.match(folded) is not None
