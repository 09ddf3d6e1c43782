"""Checks a model's better form of a turn. One that fails is dropped, not repaired: the report stands without it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from pydantic import BaseModel

from analysis.engine.model.fence import without_stand_ins
from analysis.engine.redaction import RedactedTurn
from analysis.engine.session import storable

MOST_WORDS = 60  # what the model is asked for
_MOST_CHARACTERS = 600  # what it is held to
_STEM = 5  # letters that two forms of one name share

_BLANK = re.compile(r"(?<![A-Za-z0-9_])\[[^\[\]\n]*\]")
_LIST_NUMBER = re.compile(r"(?<!\S)\(?([1-9])[.)](?=\s)")
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
# Chinese, Japanese and Korean have no capitals, and join straight on to names that do.
_WORD = re.compile(r"[^\W\d_\u3040-\u9fff\uac00-\ud7af]+")
_CODE_NAME = re.compile(r"\b\w+(?:_\w+|\w\.[A-Za-z]\w+|(?<=[a-z])[A-Z]\w+)|(?<=`)[\w./-]+(?=`)", re.ASCII)
_SENTENCE_START = re.compile(r"(?:\A|[.!?:\n。¿¡\"“«]|\s[-*•])[\W\d]*\Z")
# German gives every noun a capital, so there a capital marks no name.
_GERMAN = frozenset(("der", "die", "das", "und", "ich", "nicht", "bitte", "ein", "eine", "einen", "mit", "für", "ist"))


class BetterTurn(BaseModel):
    turn: int
    text: str


def read_better(written: Iterable[BetterTurn], shown: Mapping[int, RedactedTurn]) -> dict[int, str]:
    """By turn, the first that is short, changes the turn's words, and has no figure or name of the model's own."""
    said = "\n".join(turn.text for turn in shown.values())
    known = _Known(said)
    kept: dict[int, str] = {}
    for better in written:
        text = without_stand_ins(storable(better.text), said).strip()
        if better.turn not in shown or len(text) > _MOST_CHARACTERS:
            continue
        if _bare(text) not in ("", _bare(shown[better.turn].text)) and known.covers(text):
            kept.setdefault(better.turn, text)
    return kept


class _Known:
    """The figures and names in what the person said."""

    def __init__(self, said: str) -> None:
        self._text = _plain(said).casefold()

    @cached_property
    def _stems(self) -> set[str]:
        return set(map(_stem, set(_WORD.findall(self._text))))

    @cached_property
    def _figures(self) -> set[str]:
        figures = set(_FIGURE.findall(self._text))
        return {_digits(part) for figure in figures for part in (figure, *re.split("[.,]", figure))}

    def covers(self, text: str) -> bool:
        stated = _without_list_numbers(_BLANK.sub("_", _plain(text)))
        return (
            all(_digits(figure) in self._figures for figure in _FIGURE.findall(stated))
            and all(name.strip("_").casefold() in self._text for name in _CODE_NAME.findall(stated))
            and all(_stem(name) in self._stems for name in _proper_names(stated))
        )


def _proper_names(text: str) -> Iterator[str]:
    is_german = len(_GERMAN.intersection(_WORD.findall(text.casefold()))) > 1
    for found in _WORD.finditer(text):
        word = found[0]
        may_be_plain = word.istitle() and (is_german or _SENTENCE_START.search(text, 0, found.start()))
        if len(word) > 1 and word[0].isupper() and not may_be_plain:
            yield word


def _without_list_numbers(text: str) -> str:
    """Steps that count up from 1 state no figure."""
    numbers = [int(number) for number in _LIST_NUMBER.findall(text)]
    is_list = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return _LIST_NUMBER.sub("\n", text) if is_list else text


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _bare(text: str) -> str:
    return re.sub(r"\W+", "", _plain(text).casefold())


def _stem(word: str) -> str:
    return word.casefold().removesuffix("s")[:_STEM]


def _digits(figure: str) -> str:
    return "".join(str(int(digit)) for digit in figure if digit.isdecimal())
