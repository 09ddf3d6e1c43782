"""Reads a session: what each turn asks for, and how it relates to the turns before it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from analysis.engine.judges.builtin.lexicon import ENGLISH, UNKNOWN, load_languages
from analysis.engine.judges.builtin.material import Stuff
from analysis.engine.judges.builtin.settings import ReadingSettings, load_settings
from analysis.engine.judges.builtin.turns import TurnText, read_turn
from analysis.engine.judges.builtin.words import WORD
from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Rubric
from analysis.engine.session import Kind, Reply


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


class Task(StrEnum):
    """What kind of work a turn asks for, which decides what it needs."""

    CODE = "code"
    LOOKUP = "lookup"
    PROBLEM = "problem"  # a question whose answer has to be worked out
    ADVICE = "advice"
    CREATIVE = "creative"
    TRANSFORM = "transform"  # translate, summarise or correct a given text
    WRITING = "writing"


@dataclass(frozen=True)
class Reading:
    """One turn in its place in the session."""

    text: TurnText
    move: Move
    task: Task
    kind: Kind
    new_substance: float  # what it says that the last few turns didn't
    shared_substance: float
    likeness: float  # to the most similar recent turn, from 0 to 1
    reply_before: Reply | None
    settings: ReadingSettings

    @property
    def number(self) -> int:
        return self.text.turn.number

    @property
    def is_work(self) -> bool:
        """Greetings and short answers are neither strengths nor weaknesses."""
        return self.move not in (Move.SOCIAL, Move.ANSWER)


def read_session(
    rubric: Rubric, kind: Kind, turns: Sequence[RedactedTurn], grader_turns: Collection[int] = ()
) -> tuple[Reading, ...]:
    settings, languages = load_settings(rubric.folder).reading, load_languages(rubric.folder / "words")
    readings: list[Reading] = []
    worked: list[tuple[Reading, frozenset[str]]] = []
    language = ENGLISH
    for turn in turns:
        recent = worked[-settings.recent_turns :]
        known = {term for earlier, _ in recent for term in (*earlier.text.terms, *earlier.text.pasted_terms)}
        text = read_turn(
            turn,
            languages,
            settings,
            usual_language=language,
            earlier_terms=known,
            to_grader=turn.number in grader_turns,
        )
        language = text.language if text.language != UNKNOWN or text.size > 12 else language
        wording = frozenset(WORD.findall(turn.text.casefold().replace("’", "'")))
        reply_before = readings[-1].text.turn.reply if readings else None
        reading = _place(text, wording, recent, known, kind, reply_before, settings)
        readings.append(reading)
        if reading.is_work:
            worked.append((reading, wording))
    return tuple(readings)


def _place(
    text: TurnText,
    wording: frozenset[str],
    recent: Sequence[tuple[Reading, frozenset[str]]],
    known: Collection[str],
    kind: Kind,
    reply_before: Reply | None,
    settings: ReadingSettings,
) -> Reading:
    shared = sum(worth for term, worth in text.terms.items() if term in known)
    likeness = max((len(wording & other) / (len(wording | other) or 1) for _, other in recent), default=0)
    if _is_social(text, settings):
        move = Move.SOCIAL
    elif not recent:
        move = Move.OPENING
    else:
        move = _short_move(text, kind, settings) or _full_move(text, shared, likeness, kind, settings)
    task = _task(text, kind, recent[-1][0].task if recent and move != Move.NEW_TOPIC else None, settings)
    return Reading(text, move, task, kind, text.substance - shared, shared, likeness, reply_before, settings)


def _is_social(text: TurnText, settings: ReadingSettings) -> bool:
    if text.material or text.turn.has_attachment or text.has("command", "fault", "retry", "go_on", "skips_check"):
        return False
    if not text.sentences:
        return not text.padding or any(sentence.has("flattery", "social") for sentence in text.padding)
    return (
        text.has("social")
        and text.substance <= settings.bare_substance
        and not text.has("advice", "correction", "request")
    )


def _short_move(text: TurnText, kind: Kind, settings: ReadingSettings) -> Move | None:
    if text.material:
        return None
    says_little = text.substance <= settings.bare_substance
    complaint = sum(1 for it in text.sentences for cue in ("fault", "correction") for _ in it.cues.get(cue, ()))
    if (
        text.has("retry", "fault")
        and text.substance - min(1, complaint) <= settings.bare_substance * (text.size < settings.dense_words)
        and not text.names
    ):
        return None if text.has("length", "format", "tone", "reasons", "challenge") else Move.RETRY
    if text.has("go_on") and says_little:
        return Move.ANSWER if kind == "agent" else Move.GO_ON
    is_choice = text.size <= 1 and len(text.turn.text) <= 2 and text.turn.text.isalnum()
    if is_choice or (text.has("approval") and says_little and not text.has("question", "refine", "skips_check")):
        return Move.ANSWER
    return None


def _full_move(text: TurnText, shared: float, likeness: float, kind: Kind, settings: ReadingSettings) -> Move:
    adds_bounds = likeness < 1 and text.has("length", "format", "tone", "correction") and not text.material
    if (
        likeness >= (settings.resent_paste_likeness if text.material else settings.resend_likeness)
        and text.substance == shared
        and not adds_bounds
    ):
        return Move.RESEND
    if text.material and not text.has_ask and not text.has("fault", "correction", "checked"):
        return Move.PASTE
    objects = any(
        it.has("fault", "correction") and (not it.is_question or it.has("back_reference", "reasons"))
        for it in text.sentences
    )
    if objects and likeness < settings.reworded_likeness:
        return Move.CORRECTION
    follows = text.has("back_reference", "follows_on", "refine", "keep", "to_the_ai") or kind == "agent"
    return Move.BUILD if follows or shared >= settings.bare_substance else Move.NEW_TOPIC


def _task(text: TurnText, kind: Kind, ongoing: Task | None, settings: ReadingSettings) -> Task:
    reply = text.turn.reply
    if kind == "agent" or (reply and reply.has_code) or text.pasted(Stuff.ERROR):
        asks_how = text.has("question", "explain") or (text.has("technology") and not text.has("command", "request"))
        is_lookup = kind == "chat" and asks_how and not text.material and not text.has("fault", "situation")
        return Task.LOOKUP if is_lookup and text.substance < settings.lookup_substance else Task.CODE
    for cue, task in (("creative", Task.CREATIVE), ("transform", Task.TRANSFORM), ("document", Task.WRITING)):
        if text.has(cue) and (text.has("command", "request") or not text.has_ask):
            return task
    if text.has("code") and text.has("command", "fault"):
        return Task.CODE
    if text.has("advice"):
        return Task.ADVICE
    if ongoing in (Task.CREATIVE, Task.TRANSFORM):
        return ongoing
    if text.has("explain") or (any(ask.is_question for ask in text.asks) and not text.has("command")):
        figures = sum(len(sentence.numbers) for sentence in text.sentences)
        return (
            Task.PROBLEM
            if figures > 1 or text.substance >= settings.full_substance or text.has("quiz")
            else Task.LOOKUP
        )
    return ongoing or Task.WRITING
