"""What the built-in judge says of its own limits."""

from collections import Counter
from collections.abc import Iterator, Sequence

from analysis.engine.judges.builtin.settings import CaveatCosts
from analysis.engine.scorecard import Caveat
from analysis.engine.text._lexicon import ENGLISH, UNKNOWN
from analysis.engine.text._session import Reading

_BY_WORDING = "The built-in judge goes by wording and shape, and doesn’t follow meaning as a model does."
_SHORT_LISTS = "The built-in judge knows fewer phrases in {language} than in English, so it may miss strengths."
_NO_LISTS = "The built-in judge has no word lists for the language of this session, so it went mostly by shape."


def language_shares(readings: Sequence[Reading]) -> dict[str, float]:
    """Each language's share of the typed words, largest first."""
    words: Counter[str] = Counter()
    for turn in readings:
        words[turn.language] += round(turn.size)
    return {language: count / words.total() for language, count in words.most_common() if count}


def find_caveats(costs: CaveatCosts, shares: dict[str, float]) -> Iterator[Caveat]:
    yield Caveat(reason=_BY_WORDING, cost=costs.always)
    listed = [language for language in shares if language not in (ENGLISH, UNKNOWN)]
    if (share := sum(shares[language] for language in listed)) >= costs.least_share:
        language = costs.language_names[listed[0]]
        yield Caveat(reason=_SHORT_LISTS.format(language=language), cost=round(costs.short_lists * share))
    if (share := shares.get(UNKNOWN, 0)) >= costs.least_share:
        yield Caveat(reason=_NO_LISTS, cost=round(costs.no_lists * share))
