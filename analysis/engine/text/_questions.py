"""Tells a question from an order or a statement that only holds a question's words or its mark."""

import re
from collections.abc import Sequence

from analysis.engine.signals import Span
from analysis.engine.text._lexicon import Phrase
from analysis.engine.text._words import Words, is_syllable

# Not the mark of an address's query, of `<?php` or of `user?.name`.
_MARK = re.compile(r"[?？؟¿](?<!<\?)(?!(?a:[\w%-]{1,40}=|\.\w))")
_QUOTED = re.compile(r'`[^`\n]{1,200}`|"[^"\n]{1,200}"|“[^”\n]{1,200}”|(?<!\w)\'[^\'\n]{1,80}\'(?!\w)')
_MODALS = frozenset({"should", "shouldnt", "will", "would", "wouldnt"})
_AUXILIARIES = _MODALS | {"is", "isnt", "are", "was", "has", "does", "doesnt", "did"}
_RELATIVES = frozenset({"which", "who", "whom", "whose", "where"})
_PRONOUNS = frozenset({"i", "we", "you", "he", "she", "it", "they", "this", "there"})
_NO_SUBJECT = frozenset({"not", "be", "have", "been", "also", "always", "never", "still", "just", "work"})
_POLITE = frozenset({"can", "could", "would", "will"})
_LONGEST_REQUEST = 4  # words before the verb, as in "can you please also"
_SURE_WORDS = 3  # "how do I" asks wherever it stands


def has_question_mark(text: str, span: Span, words: Words, phrases: Sequence[Phrase]) -> bool:
    """Whether a mark makes a question. It doesn't in "can you commit?", or in words that an order quotes."""
    if not _MARK.search(text, *span):
        return False
    verb = _first_order(phrases)
    if verb is None:
        return True
    if _is_polite_order(words, phrases, verb):
        return False
    after = words.ends[verb]
    return bool(_MARK.search(text, span.start, after) or _MARK.search(_QUOTED.sub("", text[after : span.end])))


def without_false_questions(words: Words, phrases: Sequence[Phrase], listed: Sequence[Phrase]) -> list[Phrase]:
    """The phrases of a sentence with no question mark, less the question words that ask nothing there.

    `listed` also holds the phrases that are out of place, and so knows a verb wherever it stands.
    """
    verb = _first_order(phrases)
    verbs = {first for cue, first, _, _ in listed if cue == "command"}
    lead = {last for cue, _, last, _ in phrases if cue in ("lead_in", "social", "path")}
    opening = next(index for index in range(len(words) + 1) if index not in lead)

    def asks(first: int, last: int) -> bool:
        word, following = words.folded[first], words.folded[last + 1] if last + 1 < len(words) else ""
        if is_syllable(word) or last - first + 1 >= _SURE_WORDS:
            return True
        if verb is not None and verb < first:
            return False  # "show me how to", "list the places where"
        if first == last and word in _AUXILIARIES:
            lacks_subject = following in _NO_SUBJECT or (word in _MODALS and last + 1 in verbs)
            return following in _PRONOUNS or (first <= opening and not lacks_subject)
        return first <= opening or word not in _RELATIVES

    return [phrase for phrase in phrases if phrase[0] != "question" or asks(phrase[1], phrase[2])]


def _first_order(phrases: Sequence[Phrase]) -> int | None:
    return min((first for cue, first, _, _ in phrases if cue == "command"), default=None)


def _is_polite_order(words: Words, phrases: Sequence[Phrase], verb: int) -> bool:
    """Whether "can you" leads to work, and not to an explanation or a further question."""
    if any(cue == "explain" or (cue == "question" and must_open) for cue, _, _, must_open in phrases):
        return False
    requests = (first for cue, first, _, _ in phrases if cue == "request" and words.folded[first] in _POLITE)
    return any(0 < verb - first <= _LONGEST_REQUEST for first in requests)
