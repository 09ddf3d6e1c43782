"""How exactly a turn says what is wanted."""

from analysis.engine.judges.builtin.counters.layout import heaped_asks
from analysis.engine.judges.builtin.counters.tallies import (
    BOUNDS,
    CHECKS,
    count_cues,
    each,
    explains_material,
    is_grounded,
    particulars,
    richest,
    whole,
)
from analysis.engine.signals import Tally
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.text._sentences import LIMITS
from analysis.engine.text._session import Move, Reading
from analysis.engine.text._tasks import Task

_QUOTE_MARKS = "`\"“«「《'"
_FEW_TERMS = 2.5
_REMARKS = ("checked", "approval", "challenge", "situation", "to_the_reply", "late_fact", *BOUNDS)


def _jobs(turn: Reading) -> float:
    """The particulars of unrelated asks don't add up to one detailed ask."""
    heap = heaped_asks(turn)
    return 1 + heap.amount / 2 if heap else 1


def detail(turn: Reading) -> Tally | None:
    sentences = turn.sentences
    tally = richest(filter(is_grounded, sentences)) or richest(sentences)
    return tally and Tally((tally.amount + turn.substance) / 2 / _jobs(turn), tally.span)


def ask_detail(turn: Reading) -> Tally | None:
    return richest(ask for ask in turn.asks if ask.names or ask.numbers or not (ask.has("vague") or ask.is_general))


def qualifiers(turn: Reading) -> Tally | None:
    """The clauses and phrases that tie one particular to another, which a string of keywords lacks."""
    tied = [it for it in turn.sentences if it.links and is_grounded(it) and not it.has("vague", "chatter")]
    if not tied or not (turn.has_ask or turn.responds):
        return None
    return Tally(sum(it.links for it in tied), max(tied, key=lambda it: it.links).span)


def pointed_question(turn: Reading) -> Tally | None:
    if turn.task == Task.ADVICE or turn.has("vague", "broad"):
        return None
    return richest(ask for ask in turn.asks if ask.is_question and not ask.has("command") and not ask.is_general)


def defined_job(turn: Reading) -> Tally | None:
    """With the text in hand, "translate this" needs no more words, and a bound leaves it one reading."""
    if turn.task != Task.TRANSFORM or not turn.material or not turn.has_ask or turn.has("vague"):
        return None
    return whole(turn, 1 + turn.has(*BOUNDS))


def names(turn: Reading) -> Tally | None:
    return each(turn.names.values())


def exact_wording(turn: Reading) -> Tally | None:
    """Quoted words, and names from code."""
    text = turn.text
    if not turn.has_ask and not turn.responds:
        return None
    return each(it for it in turn.names.values() if text[it.start] in _QUOTE_MARKS or "_" in text[slice(*it)])


def numbers(turn: Reading) -> Tally | None:
    return each(turn.figures)


def vague_words(turn: Reading) -> Tally | None:
    """Against the particulars that could make up for them, which for a vague ask are only the hard ones."""
    if not (tally := count_cues(turn, ["vague", "any_way"])):
        return None
    if turn.responds and turn.substance > turn.settings.enough_substance:
        # "Nice opening" is a verdict, not an ask.
        tally = count_cues(turn, ["vague", "any_way"], within="asks")
        return tally and Tally(tally.amount / (1 + particulars(turn)), tally.span)
    if turn.material and turn.substance > turn.settings.enough_substance:
        return Tally(tally.amount / particulars(turn) / 2, tally.span)
    share = tally.amount / (1 + turn.substance + len(turn.names))
    if in_asks := count_cues(turn, ["vague", "any_way"], within="asks"):
        anchors = sum(ask.substance for ask in turn.asks) + 2 * turn.specifics
        return Tally(max(share, in_asks.amount / (1 + anchors + 3 * bool(turn.material))), in_asks.span)
    return Tally(share, tally.span)


def generalities(turn: Reading) -> Tally | None:
    """Against the particulars in the rest of the turn."""
    if not (general := [it for it in turn.sentences if it.is_general]):
        return None
    abstract = sum(len(it.cues["abstract"]) for it in general)
    rest = sum(it.substance for it in turn.sentences if not it.is_general) + 2 * turn.specifics
    rest += turn.settings.enough_substance * (1 + bool(turn.material))
    return Tally(abstract / (abstract + rest), max(general, key=lambda it: len(it.cues["abstract"])).span)


def few_particulars(turn: Reading) -> Tally | None:
    """The words of a turn that holds no name, figure, bound or paste, less those that its subject takes."""
    if turn.specifics or turn.has_material or turn.language == UNKNOWN:
        return None
    if turn.has(*LIMITS, "keep", "audience", "tried", "error_text", *CHECKS):
        return None
    words = turn.size + sum(it.size for it in (*turn.asides, *turn.padding))
    plain = (it for it in turn.sentences if is_grounded(it) and not it.has("vague", "chatter") and not it.is_dense)
    jargon = sum(it.size for it in turn.sentences if it.is_dense and not it.is_question)
    return whole(turn, words + jargon / 2 - 2.5 * sum(it.substance for it in plain))


def thin_ask(turn: Reading) -> Tally | None:
    if turn.source.has_attachment or turn.has(*LIMITS, "error_text", *CHECKS):
        return None
    if turn.move in (Move.RETRY, Move.GO_ON) or (turn.material and (turn.has("transform") or not turn.has_ask)):
        return None
    # A name says more than a plain word, a question needs few words, and a follow-up leans on what came before.
    leans = 1.5 * (turn.responds and not turn.has("vague"))
    is_closed = 2 * (turn.task in (Task.LOOKUP, Task.PROBLEM) and turn.has_ask and not turn.has("vague"))
    is_closed += bool(is_closed) and any(ask.has_long_term for ask in turn.asks)
    has_material = bool(turn.material) and explains_material(turn)
    said = turn.substance + len(turn.names) + leans + is_closed + has_material
    return whole(turn, turn.settings.enough_substance - said)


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
    return whole(turn, 1 if is_implied else 2)


def dangling_reference(turn: Reading) -> Tally | None:
    if turn.has_material or turn.names or turn.substance > _FEW_TERMS:
        return None
    if turn.after and turn.after.is_awaited:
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
    return whole(turn, turn.settings.full_substance - particulars(turn) - framing)
