"""Reads a session: what each turn does, and how it relates to the turns before it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from analysis.engine.redaction import RedactedTurn
from analysis.engine.session import Kind
from analysis.engine.text._lexicon import ENGLISH, UNKNOWN
from analysis.engine.text._material import BlockKind
from analysis.engine.text._settings import ReadingSettings
from analysis.engine.text._splitting import both_ends
from analysis.engine.text._tasks import Task, find_task
from analysis.engine.text._turns import TurnText, read_turn
from analysis.engine.text._words import written_words

_COMPARED_CHARACTERS = 1_500  # from each end of a turn
_SAME_OPENING_BYTES = 28
_ONLY_MARKS = re.compile(r"[?？؟][?？؟! ]*")
_PLEAS = frozenset({"please", "pls", "plz", "i", "said", "again", "just", "now"})
_REACTIONS = ("follows_on", "refine", "keep", "challenge", "checked", "approval", "late_fact")
_DIRECTIONS = ("length", "format", "tone", "reasons", "challenge", "keep", "sources", "tests", "error_text")


class Move(StrEnum):
    """What a turn does in the conversation."""

    SOCIAL = "social"  # a greeting or thanks
    ANSWER = "answer"  # "yes", "option b"
    OPENING = "opening"
    GO_ON = "go_on"  # "continue", "more"
    RESEND = "resend"
    RETRY = "retry"  # "no", "again", "doesn't work"
    PASTE = "paste"  # material and no word about it
    CORRECTION = "correction"
    BUILD = "build"
    NEW_TOPIC = "new_topic"


class NextTurn(NamedTuple):
    """What the next turn that does work made of a turn."""

    move: Move
    likeness: float
    is_awaited: bool


@dataclass(slots=True)
class Reading:
    """One turn in its place in the session."""

    text: TurnText
    move: Move
    task: Task
    kind: Kind
    number: int
    new_substance: float  # what it says that the last few turns didn't
    shared_substance: float
    likeness: float  # to the most similar recent turn, from 0 to 1
    responds: bool  # speaks of the reply or leans on it, and doesn't only share its subject
    settings: ReadingSettings
    before: "Reading | None" = field(repr=False, compare=False)  # the nearest earlier turn that does work
    after: NextTurn | None = None

    @property
    def is_work(self) -> bool:
        """Greetings and short answers are neither strengths nor weaknesses."""
        return self.move not in (Move.SOCIAL, Move.ANSWER)

    @property
    def weight(self) -> float:
        """Everything after the opening builds on it."""
        return self.settings.opening_weight if self.before is None else 1

    @property
    def starts_task(self) -> bool:
        """Background and bounds are due here. A follow-up inherits them."""
        if self.move == Move.BUILD:
            return not self.responds
        return self.move in (Move.OPENING, Move.NEW_TOPIC)

    @property
    def keeps_asking(self) -> bool:
        """A question after a question may well grow out of the reply, which the judge can't see."""
        return self.task == Task.LOOKUP and self.before is not None and self.before.task == Task.LOOKUP

    @property
    def is_awaited(self) -> bool:
        """Material for which the turn before had already given the instruction."""
        if not self.before or not self.text.material or self.text.pasted(BlockKind.ERROR):
            return False
        earlier = self.before.text
        announced = earlier.has("material", "transform") or (not self.before.before and earlier.has("back_reference"))
        return self.before.task == Task.TRANSFORM or (announced and earlier.has_ask and not earlier.material)

    @property
    def openness(self) -> float:
        """From 0 to 1. An ask that drew a long reply left the AI more to decide than one that drew a line."""
        reply, settings = self.text.turn.reply, self.settings
        if reply is None or self.kind == "agent" or reply.has_code:
            return (1 + settings.least_openness) / 2
        full = settings.open_reply_characters * (settings.syllable_worth if self.text.is_syllabic else 1)
        return settings.least_openness + (1 - settings.least_openness) * min(1, reply.length / full)


def read_session(
    kind: Kind, turns: Sequence[RedactedTurn], grader_turns: Collection[int], settings: ReadingSettings
) -> tuple[Reading, ...]:
    readings: list[Reading] = []
    worked: list[tuple[Reading, frozenset[str]]] = []
    language = ENGLISH
    for turn in turns:
        recent = worked[-settings.recent_turns :]
        known = set[str]().union(*(terms for it, _ in recent for terms in (it.text.terms, it.text.pasted_terms)))
        text = read_turn(turn, settings, usual_language=language, known=known, to_grader=turn.number in grader_turns)
        language = text.language if text.language != UNKNOWN or text.size > 12 else language
        wording = _wording(turn.text)
        readings.append(reading := _place(text, wording, recent, known, kind, settings))
        if reading.is_work:
            worked.append((reading, wording))
            if reading.before:
                reading.before.after = NextTurn(reading.move, reading.likeness, reading.is_awaited)
    return tuple(readings)


def working_turns(readings: Sequence[Reading]) -> Sequence[Reading]:
    """The turns to grade. A session of nothing but greetings is graded on those."""
    return [reading for reading in readings if reading.is_work] or readings


def _wording(text: str) -> frozenset[str]:
    words = frozenset(written_words(both_ends(text, _COMPARED_CHARACTERS).casefold().replace("’", "'")))
    return words - _PLEAS or words


def _place(
    text: TurnText,
    wording: frozenset[str],
    recent: Sequence[tuple[Reading, frozenset[str]]],
    known: Collection[str],
    kind: Kind,
    settings: ReadingSettings,
) -> Reading:
    before = recent[-1][0] if recent else None
    shared = sum(worth for term, worth in text.terms.items() if term in known)
    likeness = max((len(wording & other) / (len(wording | other) or 1) for _, other in recent), default=0)
    restates = before is not None and (likeness >= settings.reworded_likeness or _opens_alike(text, before.text))
    responds = before is not None and not restates and (_responds(text, kind, settings) or _adjusts(text, before))
    # A stray key or a greeting in words that no list has, before anything was asked.
    is_false_start = (
        before is None and text.size <= 1 and not (text.material or text.has_ask or text.turn.has_attachment)
    )
    if before and _ONLY_MARKS.fullmatch(text.turn.text) and not text.turn.has_attachment:
        move = Move.RETRY
    elif is_false_start or _is_social(text, settings):
        move = Move.SOCIAL
    elif before is None:
        move = Move.OPENING
    elif short_move := _short_move(text, kind, settings):
        move = short_move
    elif _is_resent(text, [it.text for it, _ in recent], shared, likeness, settings):
        move = Move.RESEND
    elif text.material and not text.has_ask and not text.has("fault", "correction", "checked"):
        move = Move.PASTE
    elif not restates and _objects(text, responds=responds, settings=settings):
        move, responds = Move.CORRECTION, True
    else:
        is_next_item = restates and likeness < settings.reworded_likeness and bool(text.material)
        stays = responds or kind == "agent" or (shared >= settings.bare_substance and not is_next_item)
        move = Move.BUILD if stays else Move.NEW_TOPIC
    task = find_task(text, kind, before.task if before and move != Move.NEW_TOPIC else None, settings)
    new = text.substance - shared
    return Reading(text, move, task, kind, text.turn.number, new, shared, likeness, responds, settings, before)


def _opens_alike(text: TurnText, earlier: TurnText) -> bool:
    """The same instruction, filled in afresh."""
    ours, theirs = (it.turn.text[:_SAME_OPENING_BYTES].casefold().encode() for it in (text, earlier))
    typed_first = not text.material or text.material[0].span.start > 0
    return typed_first and len(ours) >= _SAME_OPENING_BYTES and theirs.startswith(ours[:_SAME_OPENING_BYTES])


def _responds(text: TurnText, kind: Kind, settings: ReadingSettings) -> bool:
    """In a long turn, an "it" or a "but" further on points at the turn's own words."""
    if not text.sentences:
        return False
    first = text.sentences[0]
    if first.has(*_REACTIONS) or text.has("to_the_reply"):
        return True
    if text.has("sources") and text.has("to_the_ai"):
        return True
    if text.material and first.span.start > text.material[0].span.start and kind == "chat":
        return False  # its "this" points at the paste
    if text.has("transform") and text.material:
        return False
    if any(
        span.start - first.span.start < settings.near_start_characters for span in first.cues.get("back_reference", ())
    ):
        return True
    if text.size <= settings.short_turn_words and text.has("back_reference", *_REACTIONS):
        return True
    # A question with no subject of its own, or a remark to an agent, can only be about what went before.
    has_no_subject = text.has_ask and not text.names and text.substance < settings.bare_substance + text.has("command")
    return has_no_subject or (kind == "agent" and not first.has("new_job"))


def _adjusts(text: TurnText, before: Reading) -> bool:
    """A few words with no ask of their own, such as "Irish words, two syllables", once something was made to order."""
    was_made = before.task in (Task.CODE, Task.CREATIVE, Task.WRITING, Task.ADVICE) and before.text.has("command")
    if not was_made or text.material or not 0 < text.size <= before.settings.short_turn_words:
        return False
    is_remark = text.has("count", "function", *_DIRECTIONS) and not text.has("technology")
    return is_remark and not any(ask.substance for ask in text.asks)


def _is_social(text: TurnText, settings: ReadingSettings) -> bool:
    if text.material or text.turn.has_attachment or text.has("command", "fault", "retry", "go_on", "skips_check"):
        return False
    if not text.sentences:
        return not text.padding or any(sentence.has("flattery", "social") for sentence in text.padding)
    if text.has("advice", "correction", "challenge", "checked", "puts_to_use") and not text.has("approval"):
        return False
    if text.has("about_the_ai"):
        return text.substance <= settings.enough_substance - 1
    said = (*text.sentences, *text.padding, *text.asides)
    if not any(it.has("social", "flattery") for it in said) or text.has("request", "correction"):
        return False
    if text.has("vague") and text.has_ask:
        return False
    is_remark = not text.has_ask and not text.names and not text.figures
    return text.substance <= settings.bare_substance * (2 if is_remark else 1)


def _short_move(text: TurnText, kind: Kind, settings: ReadingSettings) -> Move | None:
    if text.material or text.turn.has_attachment:
        return None
    says_little = text.substance <= settings.bare_substance
    if text.has("retry", "fault") and not text.names and not text.figures and not _asks_something_else(text):
        # The word of complaint is no information, but in "you didn't update the log" the rest is.
        complaint = text.has("fault", "correction") and not text.has("to_the_reply")
        allowed = settings.bare_substance * ((text.size < settings.dense_words) + 2 * text.has("vague"))
        is_only_noise = text.has("retry") and text.substance + 1 <= text.size * settings.chatter_share
        is_only_noise &= not text.sentences[0].has("approval") or text.has("fault", "contrast")
        if is_only_noise or text.substance - complaint <= allowed:
            return None if text.has(*_DIRECTIONS) else Move.RETRY
    if text.has("go_on") and says_little and not text.has("technology", *_DIRECTIONS):
        return Move.ANSWER if kind == "agent" else Move.GO_ON
    is_choice = text.size <= 1 and len(text.turn.text) <= 2 and text.turn.text.isalnum()
    agrees = text.has("approval") and not text.has("question", "refine", "skips_check", "contrast", *_DIRECTIONS)
    return Move.ANSWER if is_choice or (agrees and says_little) else None


def _asks_something_else(text: TurnText) -> bool:
    return any(it.is_question and it.substance > 1 and not it.has("retry", "to_the_ai") for it in text.sentences)


def _is_resent(
    text: TurnText, recent: Sequence[TurnText], shared: float, likeness: float, settings: ReadingSettings
) -> bool:
    if likeness < (settings.resent_paste_likeness if text.material else settings.resend_likeness):
        return False
    if likeness == 1:
        return True
    known_cues = frozenset[str]().union(*(it.cues for it in recent))
    adds_bounds = not (text.cues - known_cues).isdisjoint(("length", "format", "tone", "exclusion"))
    # A long prompt with a word or a figure changed is a variation, unless next to nothing else differs.
    return text.substance == shared and not adds_bounds and (not text.material or likeness > 0.95 or not text.has_ask)


def _objects(text: TurnText, *, responds: bool, settings: ReadingSettings) -> bool:
    """Whether it says that the reply missed. Deep in a new ask, "doesn't" and "instead" say no such thing."""
    near = text.sentences if responds or text.size <= settings.short_turn_words else text.sentences[:1]
    return any(
        it.has("fault", "correction")
        and (not it.is_question or it.has("back_reference", "reasons"))
        and (responds or not it.has("new_job"))
        for it in near
    )
