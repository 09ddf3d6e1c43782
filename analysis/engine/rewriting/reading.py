"""A turn as it was read, with its weaknesses, in the terms that rewriting needs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from analysis.engine.grader_text import speaks_to_grader
from analysis.engine.judges.builtin import find_weaknesses
from analysis.engine.redaction import RedactedText, RedactedTurn
from analysis.engine.rewriting.values import LABEL
from analysis.engine.rewriting.weak_turns import MAX_TURN_CHARACTERS
from analysis.engine.session import Kind
from analysis.engine.signals import Span
from analysis.engine.text import _session
from analysis.engine.text._folding import stem
from analysis.engine.text._lexicon import ENGLISH
from analysis.engine.text._material import Paste, join_pastes
from analysis.engine.text._patterns import PHRASES
from analysis.engine.text._sentences import Sentence
from analysis.engine.text._session import Move
from analysis.engine.text._tasks import Task
from analysis.engine.text._words import split_words

__all__ = ["Move", "Paste", "Reading", "Sentence", "Task", "read_around"]

_TURNS_BEFORE, _TURNS_AFTER = 12, 6
_SHORTEST_SUBJECT_BYTES, _LONGEST_SUBJECT_BYTES = 5, 48
_COMPLAINT_TERMS = 3
_LONGEST_CHORE_WORDS = 12
_SLASH_COMMAND = re.compile(r"\s*/[\w:-]+(?:\s|$)")
_CLAUSE = re.compile(r"[^,;:!?()\[\]\n\"“”，。；：！？（）]+")
_TOPIC = re.compile(r"\b(?:about|regarding) ([\w' -]+)(?=[.?!]?$|[,;] )")
_PROPER_NAME = re.compile(r"\b[A-Z][a-z]{2,20}(?: [A-Z][a-z]{2,20}){1,3}\b")
_DEFINITION = re.compile(r"\b(?:def|function|func|fn) (\w{3,40}) ?\(")
_IDENTIFIER = re.compile(r"`([\w.]{3,40}(?:\(\))?)`|(?<![\w./@\[-])([a-z]{2,20}(?:_[a-z]{2,20}){1,4})\b")
_UNBROKEN = re.compile(rf"{LABEL.pattern}|[A-Za-z0-9]{{2,60}}")


@dataclass(frozen=True)
class Reading:
    number: int
    text: RedactedText
    kind: Kind
    move: Move
    task: Task
    is_english: bool
    has_ask: bool
    has_attachment: bool
    got_code: bool  # the reply to it held code
    sentences: Sequence[Sentence]  # the person's own, in order
    ritual: Sequence[Span]  # sentences that say nothing at all about the task
    pastes: Sequence[Paste]
    flaws: Mapping[str, str]  # the key of each weakness signal that hit, and the words that it hit
    subject: str  # a few of the person's words that say what it is about; may be empty
    earlier_subject: str  # that of the last ask before it

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(term for sentence in self.sentences for term in sentence.terms)

    @property
    def about(self) -> str:
        """The subject, to follow a noun in a question."""
        return f" about “{self.subject}”" if self.subject else ""

    @property
    def code_name(self) -> str:
        """The one function that the turn defines, or else the one identifier that its own words name."""
        own = " ".join(self.text[slice(*sentence.span)] for sentence in self.sentences)
        names = set(_DEFINITION.findall(self.text)) or {"".join(found) for found in _IDENTIFIER.findall(own)}
        return f"`{names.pop()}`" if len(names) == 1 else ""

    @property
    def is_complaint(self) -> bool:
        """Whether the turn says that something failed, and little else."""
        if self.pastes or len(self.terms) > _COMPLAINT_TERMS or len(self.sentences) > 2:
            return False
        return self.move == Move.RETRY or bool(self.words_for("fault") and not self.words_for("command"))

    @property
    def is_chore(self) -> bool:
        """Whether it is a nudge, an answer or a small order such as "push it", which is whole as it stands."""
        if self.move in (Move.GO_ON, Move.ANSWER):
            return True
        if self.kind != "agent" or self.is_complaint:
            return False
        is_short = len(self.text.split()) <= _LONGEST_CHORE_WORDS
        return bool(_SLASH_COMMAND.match(self.text) or (is_short and PHRASES["git_chore"].search(self.text)))

    def words_for(self, *cues: str) -> list[str]:
        """The turn's phrases from these word lists."""
        spans = sorted(span for sentence in self.sentences for cue in cues for span in sentence.cues.get(cue, ()))
        return [self.text[start:end] for start, end in spans]


def read_around(kind: Kind, turns: Sequence[RedactedTurn], number: int) -> tuple[Reading, list[Reading]]:
    """Turn `number`, and the few after it."""
    return read_near(kind, [turns[at - 1] for at in numbers_around(number, len(turns))], number)


def numbers_around(number: int, turn_count: int) -> range:
    return range(max(1, number - _TURNS_BEFORE), min(turn_count, number + _TURNS_AFTER) + 1)


def read_near(kind: Kind, near: Sequence[RedactedTurn], number: int) -> tuple[Reading, list[Reading]]:
    """The same, from only the turns of `numbers_around`."""
    near = [turn if turn.number == number else turn.clipped(MAX_TURN_CHARACTERS) for turn in near]
    to_grader = {turn.number for turn in near if speaks_to_grader(turn.text)}
    readings, earlier_subject = [], ""
    for turn, flaws in find_weaknesses(kind, near, to_grader):
        readings.append(reading := _adapt(turn, flaws, earlier_subject))
        if turn.is_work and turn.move != Move.GO_ON and not reading.is_complaint:
            earlier_subject = reading.subject if reading.has_ask else ""
    weak, *later = (reading for reading in readings if reading.number >= number)
    return weak, later


def _adapt(turn: _session.Reading, flaws: Mapping[str, str], earlier_subject: str) -> Reading:
    return Reading(
        number=turn.number,
        text=turn.text,
        kind=turn.kind,
        move=turn.move,
        task=turn.task,
        is_english=turn.language == ENGLISH,
        has_ask=turn.has_ask,
        has_attachment=turn.source.has_attachment,
        got_code=bool(turn.source.reply and turn.source.reply.has_code),
        sentences=turn.sentences,
        ritual=[sentence.span for sentence in turn.padding if sentence.is_padding and not sentence.substance],
        pastes=list(join_pastes(turn.text, turn.material, _UNBROKEN)),
        flaws=flaws,
        subject=_subject(turn.text, turn.asks or turn.sentences),
        earlier_subject=earlier_subject,
    )


def _subject(text: str, sentences: Sequence[Sentence]) -> str:
    """The most telling clause of the fullest sentence if it reads as a name for something, or else a proper name."""
    sentence = max(sentences, key=lambda sentence: sentence.substance, default=None)
    if sentence is None:
        return ""
    masked = LABEL.sub(lambda label: "," * len(label[0]), text)
    clauses = [
        [word for word in split_words(text, *clause.span()) if stem(word.folded) in sentence.terms]
        for clause in _CLAUSE.finditer(masked, *sentence.span)
    ]
    telling = max(clauses, key=len, default=[])
    gist = text[telling[0].start : telling[-1].end] if telling else ""
    candidates = [
        *_TOPIC.findall(masked, *sentence.span)[:1],
        gist if len(telling) > 1 or gist == text else "",
        *_PROPER_NAME.findall(masked, sentence.span.start + 1, sentence.span.end),
    ]
    fitting = (name for name in candidates if _SHORTEST_SUBJECT_BYTES <= len(name.encode()) <= _LONGEST_SUBJECT_BYTES)
    return next((name for name in fitting if not PHRASES["part_of_a_clause"].search(name)), "")
