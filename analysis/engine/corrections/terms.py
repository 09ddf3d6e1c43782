"""What a correction is about, in a form that its paraphrases share."""

import re
from itertools import pairwise

from analysis.engine.corrections.phrases import load_phrases
from analysis.engine.text._folding import cut_to_stem, fold

_TOKEN = re.compile(r"[\u3400-\u9fff]+|[^\W\u3400-\u9fff]+(?:'\w+)?|[,;]")
_STEM_LENGTH = 6  # Terms are stored, and new ones must meet the old.


def signed_terms(words: str, *, unwanted: bool) -> tuple[str, ...]:
    """Stems in order, each signed + if it is wanted and - if not: "use pnpm, not npm" gives +pnpm and -npm.

    The signs keep "use tabs" apart from "don't use tabs". After a complaint, "not" leads to what was wanted.
    """
    phrases = load_phrases()
    opens_unwanted = unwanted
    terms: dict[str, bool] = {}
    tokens = [token.replace("'", "") for token in _TOKEN.findall(fold(words))]
    for before, token in pairwise(["", *tokens]):
        if token in phrases.negations:
            unwanted = not (opens_unwanted and token in ("not", "instead", "rather", "without"))
        elif before in (",", ";") and token in ("use", "just", "always", "only", "but"):
            unwanted = False
        elif wish := phrases.wishes.get(token):
            terms.setdefault(wish[0], unwanted != wish[1])
        elif token not in phrases.empty:
            for term in _terms_of(token):
                terms.setdefault(term, unwanted)
    return tuple(("-" if is_unwanted else "+") + term for term, is_unwanted in terms.items())


def _terms_of(token: str) -> list[str]:
    """A word's stem, or each pair of characters in a run of Chinese."""
    if "\u3400" <= token[0] <= "\u9fff":
        return [first + second for first, second in pairwise(token)]
    return [cut_to_stem(token, _STEM_LENGTH)[:_STEM_LENGTH]] if len(token) > 1 or token.isdigit() else []
