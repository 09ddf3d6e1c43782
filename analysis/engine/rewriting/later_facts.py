"""Finds what the person told the AI about a matter only after the weak turn.

A wrong fact spoils an outline, while a missed one only leaves a blank. So a sentence must show that it belongs.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from analysis.engine.rewriting.layout import set_apart
from analysis.engine.rewriting.reading import Move, Paste, Reading, Sentence, Task
from analysis.engine.signals import Span
from analysis.engine.text._patterns import PHRASES

SUPPLIED = "supplied"  # among a fact's cues: it came straight after a thin ask, as its background

_MOST_FACTS = 5
_THIN_TERMS = 5
_LONGEST_FACT = 300
_LONGEST_ACCOUNT = 800
_LONGEST_PASTE = 10_000
_LONGEST_BOUND_WORDS = 20

_FORM = ("format", "tone", "audience")
_SITUATION = ("situation", "audience")
# Words about a reply that had not been written yet.
_REACTIONS = ("fault", "challenge", "checked", "retry", "to_the_ai", "social", "go_on")
_WORD = re.compile(r"\w+")
_ENDS_A_SENTENCE = re.compile(r"(?:\A|[\n.!?。！？][\"”')]?)[^\S\n]*\Z")


class Role(Enum):
    ASK = auto()  # says what to do with a bare paste
    FULLER_ASK = auto()  # takes the place of the turn's own words
    ACCOUNT = auto()  # all that a later turn said of a failure that this one only reported
    STATEMENT = auto()
    PASTE = auto()


@dataclass(frozen=True)
class Fact:
    turn: int
    text: str
    role: Role
    cues: frozenset[str] = frozenset()


def later_facts(weak: Reading, later: Sequence[Reading]) -> list[Fact]:
    working = [reading for reading in later if reading.move not in (Move.SOCIAL, Move.ANSWER)]
    if not working or weak.move == Move.GO_ON:
        return []
    if weak.is_complaint:
        return list(_account_of_failure(weak, working))
    facts = [*_later_ask(weak, working[0]), *_missing_paste(weak, working[0])]
    if not (weak.has_ask or facts):
        return []
    pasted_in = {fact.turn for fact in facts if fact.role == Role.PASTE}
    facts += (fact for fact in _statements(weak, working) if fact.turn not in pasted_in)
    once = {fact.text: fact for fact in reversed(facts) if fact.text not in weak.text}
    return list(reversed(once.values()))[:_MOST_FACTS]


def _statements(weak: Reading, later: Sequence[Reading]) -> Iterator[Fact]:
    known = set(weak.terms)
    for reading in later:
        is_next = reading is later[0]
        if is_next and (supplied := _supplied_at_once(weak, reading)):
            yield from (_fact(reading, sentence, Role.STATEMENT, SUPPLIED) for sentence in supplied)
            known.update(reading.terms)
            continue
        if _changes_subject(weak, reading, is_next=is_next):
            return
        for sentence in _whole_sentences(reading):
            is_new = not known.issuperset(sentence.terms) or (sentence.numbers and sentence.has("length"))
            if is_new and _belongs_earlier(sentence, reading, weak, is_next=is_next):
                known.update(sentence.terms)
                yield _fact(reading, sentence, Role.STATEMENT)


def _whole_sentences(reading: Reading) -> Iterator[Sentence]:
    """The sentences, less headings, list items and pieces that a colon or a paste broke off."""
    for sentence in reading.sentences:
        start, end = sentence.span
        is_whole = (
            _ENDS_A_SENTENCE.search(reading.text[max(0, start - 8) : start]) and reading.text[end - 1] not in ":："
        )
        if is_whole and end - start <= _LONGEST_FACT and not (sentence.is_heading or sentence.is_item):
            yield sentence


def _fact(reading: Reading, sentence: Sentence, role: Role, *cues: str) -> Fact:
    """A sentence without its opening "No," or "Actually,", which answered a reply."""
    start, end = sentence.span
    for lead_in in sentence.cues.get("lead_in", ()):
        if lead_in.start == start and reading.text[lead_in.end : lead_in.end + 2] == ", ":
            start = lead_in.end + 2
    return Fact(reading.number, reading.text[start:end], role, frozenset([*sentence.cues, *cues]))


def _later_ask(weak: Reading, following: Reading) -> Iterator[Fact]:
    sentences = list(_whole_sentences(following))
    is_only_one = len(sentences) == 1 and weak.sentences
    ask = next((sentence for sentence in sentences if sentence.is_ask or is_only_one), None)
    if ask is None or following.pastes:
        return
    if not weak.sentences:
        # Later in a session the AI could tell what a paste was for, and the next ask is about its answer.
        is_bare = weak.move == Move.OPENING and any(paste.is_sure for paste in weak.pastes)
        if is_bare and following.move != Move.NEW_TOPIC and not ask.has("to_the_ai", "correction"):
            yield _fact(following, ask, Role.ASK)
    elif len(weak.sentences) == 1 and not weak.pastes and weak.terms and weak.terms < ask.terms.keys():
        fuller = _fact(following, ask, Role.FULLER_ASK)
        was, now = _WORD.findall(weak.text.casefold()), _WORD.findall(fuller.text.casefold())
        if was[:1] == now[:1] and set(was) <= set(now):
            yield fuller


def _missing_paste(weak: Reading, following: Reading) -> Iterator[Fact]:
    """The error that a complaint was about, or the material that an ask pointed at."""
    if weak.pastes or weak.has_attachment:
        return
    is_owed = "dangling_reference" in weak.flaws and not following.pastes and following.words_for("material")
    if is_owed and (text := PHRASES["text_after_colon"].fullmatch(following.text)) and len(text[1]) <= _LONGEST_PASTE:
        paste = Paste(Span(*text.span(1)), is_error=False, is_prose=True, is_sure=True)
        yield Fact(following.number, set_apart(text[1], paste), Role.PASTE)
    if len(following.pastes) != 1:
        return
    paste = following.pastes[0]
    is_awaited = "dangling_reference" in weak.flaws or weak.words_for("material") or following.words_for("material")
    is_wanted = weak.is_complaint or (is_awaited and weak.move in (Move.OPENING, Move.NEW_TOPIC) and not paste.is_error)
    has_its_own_job = following.words_for("new_job") and following.terms - weak.terms
    if is_wanted and not has_its_own_job and paste.is_sure and paste.span.end - paste.span.start <= _LONGEST_PASTE:
        yield Fact(following.number, set_apart(following.text[slice(*paste.span)], paste), Role.PASTE)


def _account_of_failure(weak: Reading, later: Sequence[Reading]) -> Iterator[Fact]:
    """What the person went on to say, once they had stopped just complaining."""
    position, following = next(((at, turn) for at, turn in enumerate(later) if not turn.is_complaint), (0, None))
    if following is None or following.move in (Move.NEW_TOPIC, Move.RESEND, Move.GO_ON):
        return
    got_code = any(turn.got_code for turn in (weak, *later[:position]))
    if got_code and not PHRASES["unchanged_failure"].search(following.text):
        return  # it may be about newer code
    has_error = any(paste.is_error for paste in following.pastes)
    if not (has_error or following.move == Move.CORRECTION or following.words_for("fault", "checked")):
        return
    is_only_paste = not following.sentences and any(paste.is_sure for paste in following.pastes)
    if len(following.text) <= _LONGEST_ACCOUNT and not is_only_paste:
        yield Fact(following.number, following.text, Role.ACCOUNT)
    else:
        yield from _missing_paste(weak, following)


def _supplied_at_once(weak: Reading, following: Reading) -> list[Sentence]:
    """After a thin ask, a turn that asks for nothing and only tells is what that ask left out."""
    if not weak.has_ask or len(weak.terms) > _THIN_TERMS or weak.move not in (Move.OPENING, Move.NEW_TOPIC):
        return []
    if following.has_ask or following.pastes or following.move == Move.RESEND:
        return []
    # A few bare keywords are more often the next search.
    carries_on = following.words_for(*_SITUATION, "purpose", "correction", "requirement", "exclusion", "back_reference")
    if not (carries_on or PHRASES["carries_on"].match(following.text)):
        return []
    return [
        sentence
        for sentence in _whole_sentences(following)
        if sentence.terms.keys() - weak.terms and not _reacts(sentence, following, weak)
    ]


def _reacts(sentence: Sentence, reading: Reading, weak: Reading) -> bool:
    """Whether a sentence is about a later reply. A fault is not, if the weak turn named one."""
    cues = [cue for cue in _REACTIONS if cue != "fault" or not weak.words_for("fault")]
    if len(sentence.terms) > 1 and reading.text[sentence.span.start :].casefold().startswith("no, "):
        cues.remove("retry")
    return sentence.has(*cues) or (
        not sentence.numbers and bool(PHRASES["compares"].search(reading.text, *sentence.span))
    )


def _changes_subject(weak: Reading, reading: Reading, *, is_next: bool) -> bool:
    # With an agent, and after a quick question, one job follows another and nothing shows the change.
    if not is_next and (reading.kind == "agent" or weak.task == Task.LOOKUP):
        return True
    if reading.kind == "agent":
        return reading.move != Move.CORRECTION and len(reading.terms & weak.terms) < 2
    if reading.pastes or reading.words_for("new_job", "question"):
        return reading.move == Move.NEW_TOPIC or (not is_next and reading.terms.isdisjoint(weak.terms))
    return reading.move == Move.NEW_TOPIC and not reading.words_for(*_SITUATION, "length", "format", "requirement")


def _belongs_earlier(sentence: Sentence, reading: Reading, weak: Reading, *, is_next: bool) -> bool:
    if _reacts(sentence, reading, weak) or sentence.has("new_job") or sentence.is_question or reading.pastes:
        return False
    on_the_matter = len(weak.terms & sentence.terms.keys()) > (0 if is_next else 1)
    if not sentence.is_ask and sentence.has(*_SITUATION):
        return (is_next and reading.move != Move.NEW_TOPIC) or on_the_matter or not reading.has_ask
    if reading.words_for("new_job", "question") or sentence.size > _LONGEST_BOUND_WORDS:
        return False  # it bounds that turn's own ask
    if sentence.has(*_FORM) or (sentence.has("length") and sentence.numbers):
        return (
            is_next
            or (sentence.size <= _LONGEST_BOUND_WORDS / 2 and not sentence.is_ask)
            or sentence.has("keep", "refine")
        )
    if sentence.has("keep", "refine") or not is_next:
        return False
    puts_right = (
        reading.move == Move.CORRECTION and sentence.has("correction") and bool(sentence.names or sentence.numbers)
    )
    is_a_new_ask = sentence.is_ask and not sentence.has("back_reference", "exclusion") and sentence.size > _THIN_TERMS
    bounds_it = sentence.has("exclusion", "requirement", "purpose") and not is_a_new_ask
    return puts_right or (reading.move != Move.NEW_TOPIC and bounds_it)
