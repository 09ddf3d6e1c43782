"""Reads a session: what each turn does, and how it relates to the turns before it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from analysis.engine.redaction import RedactedTurn
from analysis.engine.session import Kind
from analysis.engine.text._lexicon import ENGLISH, UNKNOWN
from analysis.engine.text._material import BlockKind
from analysis.engine.text._sentences import LIMITS
from analysis.engine.text._settings import ReadingSettings
from analysis.engine.text._splitting import both_ends
from analysis.engine.text._tasks import Task, find_task
from analysis.engine.text._turns import TurnText, read_turn
from analysis.engine.text._words import distinct_words

_COMPARED_CHARACTERS = 1_500  # from each end of a turn
_SAME_OPENING_BYTES = 28
_TURNS_KEPT_WHOLE = 30
_ONLY_QUESTION_MARKS = re.compile(r"[?？؟][?？؟! ]*")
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


@dataclass
class Reading(TurnText):
    """One turn in its place in the session."""

    move: Move
    task: Task
    kind: Kind
    number: int
    new_substance: float  # what it says that the last few turns didn't
    shared_substance: float
    likeness: float  # to the most similar recent turn, from 0 to 1
    responds: bool  # speaks of the reply or leans on it, and doesn't only share its subject
    before: "Reading | None" = field(repr=False, compare=False)  # the nearest earlier turn that does work
    gets_its_paste_next: bool = False  # from the next turn that does work

    @cached_property
    def wording(self) -> frozenset[str]:
        """The words by which it is compared with later turns."""
        return _wording(self.text)

    @cached_property
    def counted(self) -> dict[object, Any]:
        """What has been counted in it so far, by the function that counts."""
        return {}

    def shed_details(self) -> None:
        """Keeps a long session small. Most are short, and would only be slowed by reading a turn again."""
        if self.number > _TURNS_KEPT_WHOLE:
            self.__dict__ = {name: getattr(self, name) for name in self.__dataclass_fields__}

    @property
    def is_work(self) -> bool:
        """Whether the turn is more than a greeting or a short answer."""
        return self.move not in (Move.SOCIAL, Move.ANSWER)

    @property
    def carries_on(self) -> bool:
        return self.move in (Move.BUILD, Move.CORRECTION)

    @property
    def weight(self) -> float:
        """How much the turn counts. All else builds on the opening."""
        return self.settings.opening_weight if self.before is None else 1

    @property
    def starts_task(self) -> bool:
        """Whether background and bounds are due. A follow-up inherits them."""
        if self.move == Move.BUILD:
            return not self.responds
        return self.move in (Move.OPENING, Move.NEW_TOPIC)

    @property
    def keeps_asking(self) -> bool:
        """Whether a question follows a question, and so may grow out of the unseen reply."""
        return self.task == Task.LOOKUP and self.before is not None and self.before.task == Task.LOOKUP

    @property
    def is_awaited(self) -> bool:
        """Whether the turn before gave the instruction for this turn's paste."""
        if not (earlier := self.before) or not self.material or self.pasted(BlockKind.ERROR):
            return False
        announced = earlier.has("material", "transform") or (not earlier.before and earlier.has("back_reference"))
        return earlier.task == Task.TRANSFORM or (announced and earlier.has_ask and not earlier.material)

    @property
    def explains_material(self) -> bool:
        """Whether the person says what the paste is for."""
        points_at_it = self.has("back_reference", "material", "transform", "fault", "code", "refine")
        is_about_it = points_at_it or not self.pasted_terms.isdisjoint(self.terms)
        return self.is_awaited or (is_about_it and (self.has_ask or self.has("fault")))

    @property
    def openness(self) -> float:
        """How much the ask left to the AI, from 0 to 1, going by the reply's length."""
        reply, settings = self.source.reply, self.settings
        if reply is None or self.kind == "agent" or reply.has_code:
            return (1 + settings.least_openness) / 2
        full = settings.open_reply_characters * (settings.syllable_worth if self.is_syllabic else 1)
        return settings.least_openness + (1 - settings.least_openness) * min(1, reply.length / full)


def read_session(
    kind: Kind, turns: Sequence[RedactedTurn], grader_turns: Collection[int], settings: ReadingSettings
) -> Iterator[Reading]:
    """Each turn in order, as soon as all is known of it. Its details are shed once no later turn needs them."""
    recent: list[Reading] = []
    unsettled: list[Reading] = []  # the last turn that does work, which may get its paste next, and those after it
    language = ENGLISH
    for source in turns:
        known = set[str]().union(*(terms for earlier in recent for terms in (earlier.terms, earlier.pasted_terms)))
        alone = read_turn(source, settings, language, known, to_grader=source.number in grader_turns)
        turn = _in_context(alone, recent, known, kind)
        language = turn.language if turn.language != UNKNOWN or turn.size > 12 else language
        if turn.is_work:
            if turn.before:
                turn.before.gets_its_paste_next = turn.is_awaited
            yield from _settled(unsettled)
            unsettled = []
            recent.append(turn)
            if len(recent) > settings.recent_turns:
                recent.pop(0).shed_details()
        else:
            turn.shed_details()
        unsettled.append(turn)
    yield from _settled(unsettled)


def _settled(turns: Sequence[Reading]) -> Iterator[Reading]:
    for turn in turns:
        yield turn
        if not turn.is_work:
            turn.shed_details()


def working_turns(readings: Sequence[Reading]) -> Sequence[Reading]:
    """The turns to grade. A session of nothing but greetings is graded on those."""
    return [turn for turn in readings if turn.is_work] or readings


def _wording(text: str) -> frozenset[str]:
    words = frozenset(distinct_words(both_ends(text, _COMPARED_CHARACTERS).casefold().replace("’", "'")))
    return words - _PLEAS or words


def _in_context(turn: TurnText, recent: Sequence[Reading], known: Collection[str], kind: Kind) -> Reading:
    before, wording, settings = recent[-1] if recent else None, _wording(turn.text), turn.settings
    shared = sum(worth for term, worth in turn.terms.items() if term in known)
    sizes = ((len(wording & other.wording), len(other.wording)) for other in recent)
    likeness = max((both / (len(wording) + size - both or 1) for both, size in sizes), default=0)
    restates = before is not None and (likeness >= settings.reworded_likeness or _opens_alike(turn, before))
    responds = before is not None and not restates and (_responds(turn, kind) or _adjusts(turn, before))
    # A stray key or a greeting in words that no list has, before anything was asked.
    is_false_start = before is None and turn.size <= 1 and not (turn.has_material or turn.has_ask)
    if before and _ONLY_QUESTION_MARKS.fullmatch(turn.text) and not turn.source.has_attachment:
        move = Move.RETRY
    elif is_false_start or _is_social(turn):
        move = Move.SOCIAL
    elif before is None:
        move = Move.OPENING
    elif short_move := _short_move(turn, kind):
        move = short_move
    elif _is_resent(turn, recent, shared, likeness):
        move = Move.RESEND
    elif turn.material and not turn.has_ask and not turn.has("fault", "correction", "checked"):
        move = Move.PASTE
    elif not restates and _objects(turn, responds=responds):
        move, responds = Move.CORRECTION, True
    else:
        is_next_item = restates and likeness < settings.reworded_likeness and bool(turn.material)
        stays = responds or kind == "agent" or (shared >= settings.bare_substance and not is_next_item)
        move = Move.BUILD if stays else Move.NEW_TOPIC
    task = find_task(turn, kind, before.task if before and move != Move.NEW_TOPIC else None)
    number, new = turn.source.number, turn.substance - shared
    alone = {name: getattr(turn, name) for name in turn.__dataclass_fields__}
    reading = Reading(move, task, kind, number, new, shared, likeness, responds, before, **alone)
    vars(reading).update(vars(turn), wording=wording)
    return reading


def _opens_alike(turn: TurnText, earlier: TurnText) -> bool:
    """Whether two turns open with the same instruction."""
    ours, theirs = (other.text[:_SAME_OPENING_BYTES].casefold().encode() for other in (turn, earlier))
    typed_first = not turn.material or turn.material[0].span.start > 0
    return typed_first and len(ours) >= _SAME_OPENING_BYTES and theirs.startswith(ours[:_SAME_OPENING_BYTES])


def _responds(turn: TurnText, kind: Kind) -> bool:
    """Whether a turn speaks of the reply. Late in a long turn, "it" points at the turn's own words."""
    if not turn.sentences:
        return False
    first, settings = turn.sentences[0], turn.settings
    if first.has(*_REACTIONS) or turn.has("to_the_reply") or (turn.has("sources") and turn.has("to_the_ai")):
        return True
    if turn.material and first.span.start > turn.material[0].span.start and kind == "chat":
        return False  # its "this" points at the paste
    if turn.has("transform") and turn.material:
        return False
    pointers = first.cues.get("back_reference", ())
    if any(start - first.span.start < settings.near_start_characters for start, _ in pointers):
        return True
    if turn.size <= settings.short_turn_words and turn.has("back_reference", *_REACTIONS):
        return True
    # A question with no subject of its own, or a remark to an agent, can only be about what went before.
    has_no_subject = turn.has_ask and not turn.names and turn.substance < settings.bare_substance + turn.has("command")
    return has_no_subject or (kind == "agent" and not first.has("new_job"))


def _adjusts(turn: TurnText, before: Reading) -> bool:
    """Whether a turn tweaks what was just made, as in "Irish words, two syllables"."""
    was_made = before.task in (Task.CODE, Task.CREATIVE, Task.WRITING, Task.ADVICE) and before.has("command")
    if not was_made or turn.material or not 0 < turn.size <= turn.settings.short_turn_words:
        return False
    is_remark = turn.has("count", "function", *_DIRECTIONS) and not turn.has("technology")
    return is_remark and not any(ask.substance for ask in turn.asks)


def _is_social(turn: TurnText) -> bool:
    if turn.has_material or turn.has("command", "fault", "retry", "go_on", "skips_check"):
        return False
    if not turn.sentences:
        return not turn.padding or any(sentence.has("flattery", "social") for sentence in turn.padding)
    if turn.has("advice", "correction", "challenge", "checked", "puts_to_use") and not turn.has("approval"):
        return False
    if turn.has("about_the_ai"):
        return turn.substance <= turn.settings.enough_substance - 1
    said = (*turn.sentences, *turn.padding, *turn.asides)
    if not any(sentence.has("social", "flattery") for sentence in said) or turn.has("request", "correction"):
        return False
    if turn.has("vague") and turn.has_ask:
        return False
    is_remark = not turn.has_ask and not turn.specifics
    return turn.substance <= turn.settings.bare_substance * (2 if is_remark else 1)


def _short_move(turn: TurnText, kind: Kind) -> Move | None:
    if turn.has_material:
        return None
    says_little = turn.substance <= turn.settings.bare_substance
    if turn.has("retry", "fault") and not turn.specifics and not _asks_something_else(turn):
        # The word of complaint is no information, but in "you didn't update the log" the rest is.
        complaint = turn.has("fault", "correction") and not turn.has("to_the_reply")
        allowed = turn.settings.bare_substance * ((turn.size < turn.settings.dense_words) + 2 * turn.has("vague"))
        is_only_noise = turn.has("retry") and turn.substance + 1 <= turn.size * turn.settings.chatter_share
        is_only_noise &= not turn.sentences[0].has("approval") or turn.has("fault", "contrast")
        if is_only_noise or turn.substance - complaint <= allowed:
            return None if turn.has(*_DIRECTIONS) else Move.RETRY
    if turn.has("go_on") and says_little and not turn.has("technology", *_DIRECTIONS):
        return Move.ANSWER if kind == "agent" else Move.GO_ON
    is_choice = turn.size <= 1 and len(turn.text) <= 2 and turn.text.isalnum()
    agrees = turn.has("approval") and not turn.has("question", "refine", "skips_check", "contrast", *_DIRECTIONS)
    return Move.ANSWER if is_choice or (agrees and says_little) else None


def _asks_something_else(turn: TurnText) -> bool:
    return any(ask.is_question and ask.substance > 1 and not ask.has("retry", "to_the_ai") for ask in turn.asks)


def _is_resent(turn: TurnText, recent: Sequence[TurnText], shared: float, likeness: float) -> bool:
    if likeness < (turn.settings.resent_paste_likeness if turn.material else turn.settings.resend_likeness):
        return False
    if likeness == 1:
        return True
    known_cues = frozenset[str]().union(*(other.cues for other in recent))
    adds_bounds = not (turn.cues - known_cues).isdisjoint(LIMITS)
    # A long prompt with a word or a figure changed is a variation, unless next to nothing else differs.
    return turn.substance == shared and not adds_bounds and (not turn.material or likeness > 0.95 or not turn.has_ask)


def _objects(turn: TurnText, *, responds: bool) -> bool:
    """Whether a turn says that the reply missed. Deep in a new ask, "doesn't" says no such thing."""
    near = turn.sentences if responds or turn.size <= turn.settings.short_turn_words else turn.sentences[:1]
    return any(
        sentence.has("fault", "correction")
        and (not sentence.is_question or sentence.has("back_reference", "reasons"))
        and (responds or not sentence.has("new_job"))
        for sentence in near
    )
