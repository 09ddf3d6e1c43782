"""How exactly a turn says what is wanted."""

from analysis.engine.judges.builtin.counters.layout import heaped_asks
from analysis.engine.judges.builtin.counters.tallies import (
    CHECKS,
    count_cues,
    particulars,
    tally_spans,
    tally_terms,
    tally_turn,
)
from analysis.engine.signals import Tally
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.text._sentences import BOUNDS, LIMITS, Sentence, size_of
from analysis.engine.text._session import Move, Reading
from analysis.engine.text._tasks import Task

_QUOTE_MARKS = "`\"“«「《'"
_FEW_TERMS = 2.5
_REMARKS = ("checked", "approval", "challenge", "situation", "to_the_reply", "late_fact", *BOUNDS)


def _concrete(turn: Reading) -> list[Sentence]:
    return [sentence for sentence in turn.sentences if sentence.is_grounded and not sentence.has("vague", "chatter")]


def detail(turn: Reading) -> Tally | None:
    """The particulars of a turn. Those of unrelated asks don't add up to one detailed ask."""
    jobs = 1 + heap.amount / 2 if (heap := heaped_asks(turn)) else 1
    tally = tally_terms(sentence for sentence in turn.sentences if sentence.is_grounded) or tally_terms(turn.sentences)
    return tally and Tally((tally.amount + turn.substance) / 2 / jobs, tally.span)


def ask_detail(turn: Reading) -> Tally | None:
    return tally_terms(ask for ask in turn.asks if ask.names or ask.numbers or not (ask.has("vague") or ask.is_general))


def pointed_question(turn: Reading) -> Tally | None:
    if turn.task == Task.ADVICE or turn.has("vague", "broad"):
        return None
    return tally_terms(ask for ask in turn.asks if ask.is_question and not ask.has("command") and not ask.is_general)


def defined_job(turn: Reading) -> Tally | None:
    """A clear job on a given text, such as "translate this". A bound makes it clearer."""
    if turn.task != Task.TRANSFORM or not turn.material or not turn.has_ask or turn.has("vague"):
        return None
    return tally_turn(turn, 1 + turn.has(*BOUNDS))


def names(turn: Reading) -> Tally | None:
    return tally_spans(turn.names.values())


def numbers(turn: Reading) -> Tally | None:
    return tally_spans(turn.figures)


def vague_words(turn: Reading) -> Tally | None:
    """Vague words, against the particulars that make up for them. In an ask, only hard ones do."""
    if not (tally := count_cues(turn, ["vague", "any_way"])):
        return None
    in_asks = count_cues(turn, ["vague", "any_way"], within="asks")
    says_enough = turn.substance > turn.settings.enough_substance
    if turn.responds and says_enough:
        # "Nice opening" is a verdict, not an ask.
        return in_asks and Tally(in_asks.amount / (1 + particulars(turn)), in_asks.span)
    if turn.material and says_enough:
        return Tally(tally.amount / particulars(turn) / 2, tally.span)
    share = tally.amount / (1 + turn.substance + len(turn.names))
    if in_asks:
        anchors = sum(ask.substance for ask in turn.asks) + 2 * turn.specifics
        return Tally(max(share, in_asks.amount / (1 + anchors + 3 * bool(turn.material))), in_asks.span)
    return Tally(share, tally.span)


def generalities(turn: Reading) -> Tally | None:
    """Abstract words, against the turn's particulars."""
    if not (general := [sentence for sentence in turn.sentences if sentence.is_general]):
        return None
    abstract = sum(len(sentence.cues["abstract"]) for sentence in general)
    rest = sum(sentence.substance for sentence in turn.sentences if not sentence.is_general) + 2 * turn.specifics
    rest += turn.settings.enough_substance * (1 + bool(turn.material))
    return Tally(abstract / (abstract + rest), max(general, key=lambda sentence: len(sentence.cues["abstract"])).span)


def few_particulars(turn: Reading) -> Tally | None:
    """The words of a turn that holds no name, figure, bound or paste, less those that its subject takes."""
    is_pinned = turn.has(*LIMITS, "keep", "audience", "tried", "error_text", *CHECKS)
    if is_pinned or turn.specifics or turn.has_material or turn.language == UNKNOWN:
        return None
    words = turn.size + size_of((*turn.asides, *turn.padding))
    plain = sum(sentence.substance for sentence in _concrete(turn) if not sentence.is_dense)
    jargon = sum(sentence.size for sentence in turn.sentences if sentence.is_dense and not sentence.is_question)
    return tally_turn(turn, words + jargon / 2 - 2.5 * plain)


def thin_ask(turn: Reading) -> Tally | None:
    if turn.source.has_attachment or turn.has(*LIMITS, "error_text", *CHECKS):
        return None
    if turn.move in (Move.RETRY, Move.GO_ON) or (turn.material and (turn.has("transform") or not turn.has_ask)):
        return None
    # A name says more than a plain word, a question needs few words, and a follow-up leans on what came before.
    leans = 1.5 * (turn.responds and not turn.has("vague"))
    is_closed = 2 * (turn.task in (Task.LOOKUP, Task.PROBLEM) and turn.has_ask and not turn.has("vague"))
    is_closed += bool(is_closed) and any(ask.has_long_term for ask in turn.asks)
    said = turn.substance + len(turn.names) + leans + is_closed + (bool(turn.material) and turn.explains_material)
    return tally_turn(turn, turn.settings.enough_substance - said)


def no_ask(turn: Reading) -> Tally | None:
    if turn.has_ask or turn.has("fault") or turn.source.has_attachment or turn.is_awaited:
        return None
    if turn.move in (Move.CORRECTION, Move.RETRY, Move.GO_ON) or (turn.responds and turn.has(*_REMARKS)):
        return None
    if turn.move == Move.PASTE and turn.task == Task.CODE:
        return None  # bare_paste has it
    # A search query that names its tool, a set problem or a remark on the reply half implies its ask.
    is_query = turn.has("technology") and turn.substance >= turn.settings.enough_substance - 1
    if is_query and not turn.material:
        return None
    is_full = turn.substance >= turn.settings.full_substance and not turn.material
    is_implied = is_full or turn.responds or turn.task == Task.PROBLEM or turn.has("length", "format")
    return tally_turn(turn, 1 if is_implied else 2)


def dangling_reference(turn: Reading) -> Tally | None:
    if turn.has_material or turn.names or turn.substance > _FEW_TERMS or turn.gets_its_paste_next:
        return None
    tally = count_cues(turn, ["back_reference", "material"])
    # In "why does ice float when it freezes?", the subject comes before the word that points at it.
    named_first = tally and turn.substance > 1 and tally.span.start > turn.settings.near_start_characters
    return None if named_first else tally


def unframed(turn: Reading) -> Tally | None:
    if turn.has_material or not turn.starts_task:
        return None
    if turn.kind == "agent" and turn.specifics:
        return None  # an agent can look the rest up
    framing = 3 * len(turn.cues.intersection(("purpose", "audience", "tried", "length", "format", "exclusion")))
    return tally_turn(turn, turn.settings.full_substance - particulars(turn) - framing)
