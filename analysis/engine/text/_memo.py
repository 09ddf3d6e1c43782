"""Remembers what was worked out for a word, since a text uses the same ones again and again."""

from collections.abc import Callable
from typing import TypeVar

Fact = TypeVar("Fact")

_MOST_WORDS = 30_000
_LONGEST_WORD = 30  # anything longer is an id, a hash or a phrase without spaces, and is not kept


class WordMemo(dict[str, Fact]):
    """Starts afresh when it is full. A hit takes half the time of `lru_cache`'s, and there are several a word."""

    def __init__(self, work_out: Callable[[str], Fact]) -> None:
        self._work_out = work_out

    def __missing__(self, word: str) -> Fact:
        fact = self._work_out(word)
        if len(word) <= _LONGEST_WORD:
            if len(self) >= _MOST_WORDS:
                self.clear()
            self[word] = fact
        return fact
