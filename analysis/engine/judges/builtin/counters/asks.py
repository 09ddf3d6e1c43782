"""How exactly a turn says what is wanted."""

from analysis.engine.judges.builtin.counters.layout import heaped_asks
from analysis.engine.judges.builtin.counters.tallies import (
    BOUNDS,
    CHECKS,
    count_cues,
    counter,
    each,
    explains_material,
    is_grounded,
    particulars,
    richest,
    whole,
)
from analysis.engine.signals import Tally
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.text._session import Move, Reading
from analysis.engine.text._tasks import Task

_QUOTE_MARKS = "`\"“«「《'"
_FEW_TERMS = 2.5
_REMARKS = ("checked", "approval", "challenge", "situation", "to_the_reply", "late_fact", *BOUNDS)


def _jobs(reading: Reading) -> float:
    """The particulars of unrelated asks don't add up to one detailed ask."""
    heap = heaped_asks(reading)
    return 1 + heap.amount / 2 if heap else 1


@counter
def detail(reading: Reading) -> Tally | None:
    sentences = reading.text.sentences
    tally = richest(filter(is_grounded, sentences)) or richest(sentences)
    return tally and Tally((tally.amount + reading.text.substance) / 2 / _jobs(reading), tally.span)


@counter
def ask_detail(reading: Reading) -> Tally | None:
    return richest(
        ask for ask in reading.text.asks if ask.names or ask.numbers or not (ask.has("vague") or ask.is_general)
    )


@counter
def qualifiers(reading: Reading) -> Tally | None:
    """The clauses and phrases that tie one particular to another, which a string of keywords lacks."""
    tied = [it for it in reading.text.sentences if it.links and is_grounded(it) and not it.has("vague", "chatter")]
    if not tied or not (reading.text.has_ask or reading.responds):
        return None
    return Tally(sum(it.links for it in tied), max(tied, key=lambda it: it.links).span)


@counter
def pointed_question(reading: Reading) -> Tally | None:
    if reading.task == Task.ADVICE or reading.text.has("vague", "broad"):
        return None
    return richest(
        ask for ask in reading.text.asks if ask.is_question and not ask.has("command") and not ask.is_general
    )


@counter
def defined_job(reading: Reading) -> Tally | None:
    """With the text in hand, "translate this" needs no more words, and a bound leaves it one reading."""
    text = reading.text
    if reading.task != Task.TRANSFORM or not text.material or not text.has_ask or text.has("vague"):
        return None
    return whole(reading, 1 + text.has(*BOUNDS))


@counter
def names(reading: Reading) -> Tally | None:
    return each(reading.text.names.values())


@counter
def exact_wording(reading: Reading) -> Tally | None:
    """Quoted words, and names from code."""
    text = reading.text.turn.text
    if not reading.text.has_ask and not reading.responds:
        return None
    return each(it for it in reading.text.names.values() if text[it.start] in _QUOTE_MARKS or "_" in text[slice(*it)])


@counter
def numbers(reading: Reading) -> Tally | None:
    return each(reading.text.figures)


@counter
def vague_words(reading: Reading) -> Tally | None:
    """Against the particulars that could make up for them, which for a vague ask are only the hard ones."""
    text = reading.text
    if not (tally := count_cues(reading, ["vague", "any_way"])):
        return None
    if reading.responds and text.substance > reading.settings.enough_substance:
        # "Nice opening" is a verdict, not an ask.
        tally = count_cues(reading, ["vague", "any_way"], within="asks")
        return tally and Tally(tally.amount / (1 + particulars(reading)), tally.span)
    if text.material and text.substance > reading.settings.enough_substance:
        return Tally(tally.amount / particulars(reading) / 2, tally.span)
    share = tally.amount / (1 + text.substance + len(text.names))
    if in_asks := count_cues(reading, ["vague", "any_way"], within="asks"):
        anchors = sum(ask.substance for ask in text.asks) + 2 * (len(text.names) + len(text.figures))
        return Tally(max(share, in_asks.amount / (1 + anchors + 3 * bool(text.material))), in_asks.span)
    return Tally(share, tally.span)


@counter
def generalities(reading: Reading) -> Tally | None:
    """Against the particulars in the rest of the turn."""
    text = reading.text
    if not (general := [it for it in text.sentences if it.is_general]):
        return None
    abstract = sum(len(it.cues["abstract"]) for it in general)
    rest = sum(it.substance for it in text.sentences if not it.is_general) + 2 * (len(text.names) + len(text.figures))
    rest += reading.settings.enough_substance * (1 + bool(text.material))
    return Tally(abstract / (abstract + rest), max(general, key=lambda it: len(it.cues["abstract"])).span)


@counter
def few_particulars(reading: Reading) -> Tally | None:
    """The words of a turn that holds no name, figure, bound or paste, less those that its subject takes."""
    text = reading.text
    if text.names or text.figures or text.material or text.turn.has_attachment or text.language == UNKNOWN:
        return None
    if text.has("length", "format", "tone", "exclusion", "keep", "audience", "tried", "error_text", *CHECKS):
        return None
    words = text.size + sum(it.size for it in (*text.asides, *text.padding))
    plain = (it for it in text.sentences if is_grounded(it) and not it.has("vague", "chatter") and not it.is_dense)
    jargon = sum(it.size for it in text.sentences if it.is_dense and not it.is_question)
    return whole(reading, words + jargon / 2 - 2.5 * sum(it.substance for it in plain))


@counter
def thin_ask(reading: Reading) -> Tally | None:
    text = reading.text
    if text.turn.has_attachment or text.has("length", "format", "tone", "exclusion", "error_text", *CHECKS):
        return None
    if reading.move in (Move.RETRY, Move.GO_ON) or (text.material and (text.has("transform") or not text.has_ask)):
        return None
    # A name says more than a plain word, a question needs few words, and a follow-up leans on what came before.
    leans = 1.5 * (reading.responds and not text.has("vague"))
    is_closed = 2 * (reading.task in (Task.LOOKUP, Task.PROBLEM) and text.has_ask and not text.has("vague"))
    is_closed += bool(is_closed) and any(ask.has_long_term for ask in text.asks)
    has_material = bool(text.material) and explains_material(reading)
    said = text.substance + len(text.names) + leans + is_closed + has_material
    return whole(reading, reading.settings.enough_substance - said)


@counter
def no_ask(reading: Reading) -> Tally | None:
    text = reading.text
    if text.has_ask or text.has("fault") or text.turn.has_attachment or reading.is_awaited:
        return None
    if reading.move in (Move.CORRECTION, Move.RETRY, Move.GO_ON) or (reading.responds and text.has(*_REMARKS)):
        return None
    if reading.move == Move.PASTE and reading.task == Task.CODE:
        return None  # bare_paste has it
    # A search query that names its tool, a set problem or a remark on the reply half implies its ask.
    is_query = text.has("technology") and text.substance >= reading.settings.enough_substance - 1
    if is_query and not text.material:
        return None
    is_full = text.substance >= reading.settings.full_substance and not text.material
    is_implied = is_full or reading.responds or reading.task == Task.PROBLEM or text.has("length", "format")
    return whole(reading, 1 if is_implied else 2)


@counter
def dangling_reference(reading: Reading) -> Tally | None:
    text = reading.text
    if text.material or text.turn.has_attachment or text.names or text.substance > _FEW_TERMS:
        return None
    if reading.after and reading.after.is_awaited:
        return None
    tally = count_cues(reading, ["back_reference", "material"])
    # In "why does ice float when it freezes?", the subject comes before the word that points at it.
    named_first = tally and text.substance > 1 and tally.span.start > reading.settings.near_start_characters
    return None if named_first else tally


@counter
def unframed(reading: Reading) -> Tally | None:
    text = reading.text
    if text.material or text.turn.has_attachment or not reading.starts_task:
        return None
    if reading.kind == "agent" and (text.names or text.figures):
        return None  # an agent can look the rest up
    framing = 3 * len(text.cues.intersection(("purpose", "audience", "tried", "length", "format", "exclusion")))
    return whole(reading, reading.settings.full_substance - particulars(reading) - framing)
