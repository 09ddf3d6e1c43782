"""Splits text into words that can be compared, in any script."""

import re
from dataclasses import dataclass
from itertools import accumulate, compress
from typing import Any

from analysis.engine.text._folding import fold_word
from analysis.engine.text._memo import WordMemo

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
_CAPTURED_WORD = re.compile(f"({WORD.pattern})")
_ASCII_WORD = re.compile(rf"(\w++{_CONTRACTION})", re.ASCII)  # the same words, found sooner
_BEYOND_ASCII_WORDS = re.compile("[^\0-\x7f\xa0\u2010-\u2027]")  # curly quotes and dashes are in no word
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_SYLLABLE = re.compile(f"[{HAN}{HIRAGANA}{HANGUL}]")
# Names made up for a machine or a product, such as `gRPC` or `src/app.py`, belong to no language.
_CHUNK = re.compile(r"(?<![!-~])(?![A-Za-z][a-z]*+[,.:;!?]?(?![!-~]))[!-~]+")  # other than a plain word
_TECHNICAL_NAME = re.compile(r"[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w[_/]\w|\w\w\.[a-z]|[A-Za-z]\d|^`")
_ACRONYM = re.compile(r"[A-Z]{2,5}\b")
_GRAMMAR = re.compile(r"[,:;=?]")
_FEWEST_IN_A_HEAP = 4
_FOLDED = WordMemo(lambda word: fold_word(word[:_LONGEST_WORD]))


@dataclass(slots=True)
class Word:
    folded: str
    start: int
    end: int


@dataclass(slots=True)
class Words:
    """A stretch's words in columns, which are made several times sooner than an object for each word."""

    written: list[str]
    folded: list[str]
    starts: list[int]
    ends: list[int]

    def __len__(self) -> int:
        return len(self.folded)

    def between(self, first: int, stop: int) -> list[Word]:
        return list(map(Word, self.folded[first:stop], self.starts[first:stop], self.ends[first:stop]))


def find_words(text: str, start: int, end: int) -> Words:
    stretch = text[start:end]
    pieces = _word_pattern(stretch).split(stretch)  # a gap, a word, a gap, and so on
    written, edges = pieces[1::2], list(accumulate(map(len, pieces), initial=start))
    folded = _folded(written)
    columns = written, folded, edges[1:-1:2], edges[2::2]
    if "_" not in stretch:
        return Words(*columns)
    # Underscores alone are a rule or a blank.
    are_words = [word.strip("_") for word in folded]
    kept: list[list[Any]] = [list(compress(column, are_words)) for column in columns]
    return Words(*kept)


def split_words(text: str, start: int, end: int) -> list[Word]:
    words = find_words(text, start, end)
    return words.between(0, len(words))


def has_words(text: str, start: int, end: int) -> bool:
    return _LETTER_OR_DIGIT.search(text, start, end) is not None


def written_words(text: str) -> list[str]:
    return _word_pattern(text).findall(text)


def distinct_words(text: str) -> set[str]:
    """As they are written. Most stand between spaces, and splitting there is far quicker than the pattern."""
    chunks = set(text.split())
    plain = set(filter(str.isalnum, filter(str.isascii, chunks)))
    return plain.union(written_words(" ".join(chunks - plain)))


def folded_words(text: str) -> list[str]:
    return _folded(written_words(text))


def _word_pattern(text: str) -> re.Pattern[str]:
    return _ASCII_WORD if text.isascii() or not _BEYOND_ASCII_WORDS.search(text) else _CAPTURED_WORD


def _folded(written: list[str]) -> list[str]:
    return list(map(_FOLDED.__getitem__, written))


def is_syllable(folded: str) -> bool:
    return len(folded) == 1 and _SYLLABLE.match(folded) is not None


def without_technical_names(text: str) -> str:
    return _CHUNK.sub(lambda chunk: "" if _TECHNICAL_NAME.search(chunk[0]) else chunk[0], text)


def is_heap(text: str) -> bool:
    """Whether a text is mostly technical names, with nothing to relate them."""
    if not text.isascii() or text.isupper() or _GRAMMAR.search(text):
        return False
    chunks = text.split()
    if len(chunks) < _FEWEST_IN_A_HEAP:
        return False
    names = sum(bool(_TECHNICAL_NAME.search(chunk) or _ACRONYM.match(chunk)) for chunk in chunks)
    return names >= max(_FEWEST_IN_A_HEAP, len(chunks) / 2)
