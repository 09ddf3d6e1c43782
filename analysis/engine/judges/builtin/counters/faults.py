"""Shapes of turn that the person can check for themselves. They move no value, and are what a criticism rests on."""

from analysis.engine.judges.builtin.counters.asks import dangling_reference, no_ask, vague_words
from analysis.engine.judges.builtin.counters.framing import no_background
from analysis.engine.judges.builtin.counters.layout import bare_paste
from analysis.engine.judges.builtin.counters.tallies import tally_turn
from analysis.engine.signals import Tally
from analysis.engine.text._folding import stem
from analysis.engine.text._lexicon import ENGLISH
from analysis.engine.text._material import BlockKind
from analysis.engine.text._patterns import PHRASES
from analysis.engine.text._sentences import LIMITS
from analysis.engine.text._session import Move, Reading
from analysis.engine.text._tasks import Task
from analysis.engine.text._words import split_words

_FEWEST_IN_A_RESEND = 5  # words, unless it follows its twin at once
_COMPLAINTS = ("retry", "fault", "correction")
_FEWEST_TO_TELL_A_LANGUAGE = 5
_FEW_WORDS = 10
_MOST_IN_A_TOPIC = 7
_MOST_IN_A_BARE_BRIEF = 17


def same_words(turn: Reading) -> Tally | None:
    """A resend that anyone would call one. A single word, or "continue", may be a chore that has come up again."""
    if turn.move != Move.RESEND or turn.has("go_on") or not turn.before:
        return None
    is_enough = len(turn.wording) >= (2 if turn.wording == turn.before.wording else _FEWEST_IN_A_RESEND)
    return tally_turn(turn, is_enough and turn.likeness == 1)


def nothing_new(turn: Reading) -> Tally | None:
    """The last turn in slightly other words, with no new term, figure, bound or paste, and no word on the answer."""
    last = turn.before
    if not last or turn.likeness < turn.settings.reworded_likeness or turn.has("go_on") or turn.size < 2:
        return None
    is_within = turn.terms.keys() <= last.terms.keys() and turn.pasted_terms <= last.pasted_terms
    is_most_of_it = len(turn.wording & last.wording) >= turn.settings.reworded_likeness * len(
        turn.wording | last.wording
    )
    has_news = any(turn.has(cue) > last.has(cue) for cue in (*LIMITS, "fault", "correction"))
    has_news |= any(word.isdigit() for word in turn.wording - last.wording)
    return tally_turn(turn, is_within and is_most_of_it and not has_news)


def only_a_no(turn: Reading) -> Tally | None:
    """A turn that points at an error, as in "I get this:", came with one that the transcript has lost."""
    if turn.move != Move.RETRY or turn.size > _FEW_WORDS or PHRASES["names_the_fault"].search(turn.text):
        return None
    if any(said.has("question") for said in turn.sentences):
        return None  # it asks about the fault
    complaints = [span for said in turn.sentences for cue in _COMPLAINTS for span in said.cues.get(cue, ())]
    orders = {span.start for said in turn.sentences for span in said.cues.get("command", ())}
    telling = orders if turn.size > 2 else set()  # "try again" orders nothing new
    telling |= {word.start for word in split_words(turn.text, *turn.gist) if stem(word.folded) in turn.terms}
    says_more = any(not any(start <= at < end for start, end in complaints) for at in telling)
    return tally_turn(turn, turn.substance <= turn.has("fault") and not (says_more or turn.names))


def only_a_topic(turn: Reading) -> Tally | None:
    """A search query that drew code, or names its tool, says what it wants."""
    if turn.material or turn.before or turn.size > _MOST_IN_A_TOPIC or turn.task == Task.CODE:
        return None
    if turn.language == ENGLISH and turn.size >= _FEWEST_TO_TELL_A_LANGUAGE and not turn.has("function"):
        return None  # it may be a question in a language that was taken for English
    drew_code = turn.source.reply is not None and turn.source.reply.has_code
    is_phrase = turn.substance > 1 or bool(turn.names)
    return no_ask(turn) if is_phrase and not (drew_code or turn.has("situation", "technology", *LIMITS)) else None


def only_a_paste(turn: Reading) -> Tally | None:
    pasted = turn.pasted(BlockKind.CODE, BlockKind.ERROR)
    is_alone = turn.before is None and turn.size <= _MOST_IN_A_TOPIC and bare_paste(turn) is not None
    return Tally(1, pasted[0]) if pasted and is_alone and not turn.text.rstrip().endswith(("?", "？")) else None


def only_vague_words(turn: Reading) -> Tally | None:
    """A short ask that hangs on a word such as "better", or opens with a "this" that points at nothing."""
    if turn.material or turn.specifics or not turn.has_ask or turn.size > _FEW_WORDS or turn.has(*LIMITS):
        return None
    if turn.padding or PHRASES["names_the_fault"].search(turn.text) or (turn.kind == "agent" and turn.before):
        return None  # "fix it" is clear to an agent that has just seen it fail
    if (turn.before or turn.kind == "agent") and turn.substance > turn.settings.bare_substance:
        return None
    if turn.before and not turn.has("command"):
        return None
    dangling = dangling_reference(turn) if turn.before is None and (turn.kind == "chat" or not turn.terms) else None
    return dangling or (vague_words(turn) if any(ask.has("vague") for ask in turn.asks) else None)


def nothing_of_own_case(turn: Reading) -> Tally | None:
    """A short ask for advice or a document, which can't be right for everyone, with nothing on whom it is for."""
    is_personal = turn.task == Task.ADVICE or (turn.task == Task.WRITING and turn.has("advice", "document"))
    if turn.task == Task.WRITING and turn.has_ask and not turn.has("command"):
        return None  # a question about a document is no order for one
    is_particular = len(turn.names) > (turn.task == Task.WRITING) or turn.has("purpose", "audience", "technology")
    if is_particular or turn.responds or turn.padding or turn.size > _MOST_IN_A_BARE_BRIEF or len(turn.sentences) > 1:
        return None
    return no_background(turn) if is_personal else None
