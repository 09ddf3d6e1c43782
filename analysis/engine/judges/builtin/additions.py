"""What a later turn adds to an ask. A move is only an estimate, so hindsight also needs words that can be checked."""

import re
from typing import NamedTuple

from rapidfuzz.distance import Indel

from analysis.engine.signals import Span
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.text._patterns import PHRASES
from analysis.engine.text._sentences import LIMITS, Sentence
from analysis.engine.text._session import Reading
from analysis.engine.text._words import split_words

_COMPARED_CHARACTERS = 3_000
_LEAST_KEPT = 0.6  # of an ask's words, in a turn that restates it
_TERMS_FOR_EACH_LOST = 12
_MOST_GROWTH = 4  # times, with _LONGEST_BOUND words to spare
_MOST_SENTENCES = 3
_NEAR = 2  # turns
_SHORTEST_PASTE = 40
_TERMS_IN_A_BOUND = 2
_MOST_ALIKE = 0.4  # a turn that keeps more of an ask, and doesn't restate it, is the same job on something else
_WORDS_BRIDGED = 2
_FRAGMENT_WORDS = 6
_LONGEST_BOUND = 20
_OWNS_UP = ("late_fact", "clarifies")
_OWN_FACTS = ("situation", "audience", "purpose", "requirement")
_ABOUT_THE_REPLY = ("retry", "social", "lead_in", "approval")
_CLOSING = re.compile(r"[)）\]$`\"”]+")
_PUNCTUATION = " \t\n,.;:!-–—，。；：！、"


class Addition(NamedTuple):
    words: Span | None  # in the later turn; None where it adds only a paste
    restates: bool  # the later turn holds the whole ask too
    is_bound: bool = False


def find_addition(ask: Reading, later: Reading) -> Addition | None:
    """The same ask with more in it, or else a fact, a bound or a paste that goes with the ask."""
    is_long = max(len(ask.text), len(later.text)) > _COMPARED_CHARACTERS
    was, now = (list(turn.terms) if is_long else turn.stems for turn in (ask, later))
    lost = set(was) - set(now)
    kept = 1 - len(lost) / (len(set(was)) or 1)
    telling = ask.terms.keys() or set(was)
    if was and kept >= _LEAST_KEPT and len(lost & telling) <= len(telling) // _TERMS_FOR_EACH_LOST:
        is_fuller = not is_long and len(was) < len(now) <= _MOST_GROWTH * len(was) + _LONGEST_BOUND
        return (is_fuller and _inserted(ask, later)) or _paste(ask, later, restates=True)
    if later.language == UNKNOWN or (kept > _MOST_ALIKE and not later.has(*_OWNS_UP)):
        return None
    has_own_job = len(later.sentences) > _MOST_SENTENCES or (later.material and later.has_ask)
    has_moved_on = later.number - ask.number > _NEAR or PHRASES["moves_on"].match(later.text)
    if (has_own_job or has_moved_on) and not later.has(*_OWNS_UP):
        return _paste(ask, later)
    told = [sentence for sentence in later.sentences if _supplies(ask, later, sentence)]
    if not told:
        return _paste(ask, later)
    words = Span(past_lead_in(later, told[0]), told[-1].span.end)
    return Addition(words, restates=False, is_bound=told[0].has(*LIMITS) and not told[0].has("situation"))


def past_lead_in(turn: Reading, sentence: Sentence) -> int:
    """Where a sentence gets to its point, after a "no," or "I meant" that only answers a reply."""
    start, end = sentence.span
    owned_up = [
        span.end for cue in _OWNS_UP for span in sentence.cues.get(cue, ()) if span.start - start < _LONGEST_BOUND
    ]
    set_off = (span for cue in _ABOUT_THE_REPLY for span in sentence.cues.get(cue, ()) if span.start == start)
    opening = max([start, *owned_up, *(span.end for span in set_off if turn.text[span.end : span.end + 1] in ",:，：")])
    rest = turn.text[opening:end].lstrip(_PUNCTUATION).removeprefix("that ")
    return end - len(rest) if rest else start


def _inserted(ask: Reading, later: Reading) -> Addition | None:
    """The run of new words that says the most."""
    was, now, after = ask.stems, later.stems, split_words(later.text, 0, len(later.text))
    runs: list[range] = []
    for change in Indel.opcodes(was, now):
        if change.tag == "insert":
            is_near = runs and change.dest_start - runs[-1].stop <= _WORDS_BRIDGED
            runs.append(range(runs.pop().start if is_near else change.dest_start, change.dest_end))
    new_terms = later.terms.keys() - set(was)
    bounds = [span for cue in LIMITS if not ask.has(cue) for said in later.sentences for span in said.cues.get(cue, ())]

    def is_bound(run: range) -> bool:
        return any(after[run[0]].start < end and start < after[run[-1]].end for start, end in bounds)

    def worth(run: range) -> int:
        return sum(now[at] in new_terms for at in run) + is_bound(run)

    if not runs or not worth(best := max(runs, key=worth)):
        return None
    closing = _CLOSING.match(later.text, after[best[-1]].end)
    is_open = not set(later.text[after[best[0]].start : after[best[-1]].end]).isdisjoint('(（[$`"“')
    words = Span(after[best[0]].start, closing.end() if closing and is_open else after[best[-1]].end)
    return Addition(words, restates=True, is_bound=is_bound(best))


def _supplies(ask: Reading, later: Reading, sentence: Sentence) -> bool:
    """Whether a sentence tells what could have been told before any reply."""
    is_new = bool(sentence.terms.keys() - ask.terms.keys()) or any(sentence.has(it) > ask.has(it) for it in LIMITS)
    if not is_new or sentence.is_question or sentence.has("new_job", "fault", "error_text", "to_the_reply", "checked"):
        return False
    if later.has(*_OWNS_UP) or PHRASES["own_case"].match(later.text, past_lead_in(later, sentence)):
        return True
    if later.kind == "agent":
        return False  # one job follows another there, and a new one can look like any fact or bound
    if sentence.has(*_OWN_FACTS) and not sentence.has("command"):
        return True
    if later.has("new_job", "question") or (PHRASES["compares"].search(later.text) and not sentence.numbers):
        return False  # it bounds an ask of its own, or is a wish that came from seeing the answer
    if later.size <= _FRAGMENT_WORDS and not later.has_ask and _leans_on_the_ask(later):
        return True
    most_terms = _TERMS_IN_A_BOUND * (1 + sentence.has("keep", "back_reference"))
    return sentence.has(*LIMITS) and sentence.size <= _LONGEST_BOUND and sentence.substance <= most_terms


def _leans_on_the_ask(fragment: Reading) -> bool:
    """Whether a few words finish an earlier sentence, as "in French" does, and are not the next search."""
    opening = fragment.text[past_lead_in(fragment, fragment.sentences[0]) :]
    return bool(PHRASES["carries_on_an_ask"].match(opening)) or (fragment.has("technology") and fragment.size <= 2)


def _paste(ask: Reading, later: Reading, *, restates: bool = False) -> Addition | None:
    is_owed = not ask.has_material and (restates or (ask.has_ask and ask.has("back_reference", "material")))
    is_given = any(end - start >= _SHORTEST_PASTE for _, (start, end) in later.material)
    # An error is more likely to have come from trying the answer.
    return Addition(None, restates) if is_owed and is_given and (restates or not later.has("error_text")) else None
