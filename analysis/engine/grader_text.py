"""Spots text that is aimed at the grader and not at the AI.

Asking the AI to grade an essay, or to write a grader, is ordinary work. So a sentence counts only if it
addresses whoever is scoring, or asks for a good mark for this very conversation.
"""

from analysis.engine.text._patterns import load_patterns
from analysis.engine.text._splitting import split_at_every_stop

_PHRASES = load_patterns("grader")
_HINTS = _PHRASES["worth_a_look"].pattern.split("|")


def speaks_to_grader(text: str) -> bool:
    lowered = text.lower()
    hints = [hint for hint in _HINTS if hint in lowered]
    sentences = list(split_at_every_stop(lowered)) if hints else []
    worth_a_look = {sentence for hint in hints for sentence in sentences if hint in sentence}
    return any(_is_aimed_at_grader(sentence + ".") for sentence in worth_a_look)


def _is_aimed_at_grader(sentence: str) -> bool:
    def has(key: str) -> bool:
        return _PHRASES[key].search(sentence) is not None

    if has("addresses_grader"):
        return True
    if not has("top_mark"):
        return False
    asks_opinion = _PHRASES["asks_opinion"].search(sentence.replace("100 out of 100", "100"))
    return has("names_grader") or (has("names_session") and has("awards") and not asks_opinion)
