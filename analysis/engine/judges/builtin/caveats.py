"""What the built-in judge says of its own limits."""

from collections import Counter
from collections.abc import Iterator, Sequence

from analysis.engine.judges.builtin.settings import Doubts
from analysis.engine.scorecard import Caveat
from analysis.engine.text._lexicon import ENGLISH, UNKNOWN
from analysis.engine.text._session import Reading

_BY_WORDING = "The built-in judge goes by wording and shape, and doesn’t follow meaning as a model does."
_SHORT_LISTS = "The built-in judge knows fewer phrases in {language} than in English, so it may miss strengths."
_NO_LISTS = "The built-in judge has no word lists for the language of this session, so it went mostly by shape."


def language_shares(readings: Sequence[Reading]) -> dict[str, float]:
    """Of the person's own words, the largest share first."""
    words: Counter[str] = Counter()
    for turn in readings:
        words[turn.language] += round(turn.size)
    return {language: count / words.total() for language, count in words.most_common() if count}


def find_caveats(doubts: Doubts, shares: dict[str, float]) -> Iterator[Caveat]:
    yield Caveat(reason=_BY_WORDING, cost=doubts.always)
    listed = [language for language in shares if language not in (ENGLISH, UNKNOWN)]
    if (share := sum(shares[language] for language in listed)) >= doubts.least_share:
        language = doubts.language_names[listed[0]]
        yield Caveat(reason=_SHORT_LISTS.format(language=language), cost=round(doubts.short_lists * share))
    if (share := shares.get(UNKNOWN, 0)) >= doubts.least_share:
        yield Caveat(reason=_NO_LISTS, cost=round(doubts.no_lists * share))
