"""What a history keeps of a session's turns, whichever judge read them."""

from collections.abc import Sequence
from typing import NamedTuple

from analysis.engine.corrections.finding import Correction, find_corrections
from analysis.engine.search import searchable


class OwnWords(NamedTuple):
    corrections: list[Correction]
    searchable: str


def read_own_words(turns: Sequence[str]) -> OwnWords:
    return OwnWords(find_corrections(turns), searchable(turns))
