"""What kind of work a turn asks for, which decides what it needs."""

from enum import StrEnum

from analysis.engine.session import Kind
from analysis.engine.text._material import BlockKind
from analysis.engine.text._turns import TurnText

_FEWEST_OPTIONS = 3


class Task(StrEnum):
    CODE = "code"
    LOOKUP = "lookup"
    PROBLEM = "problem"  # a question whose answer has to be worked out
    ADVICE = "advice"
    CREATIVE = "creative"
    TRANSFORM = "transform"  # translate, summarise or correct a given text
    WRITING = "writing"


def find_task(turn: TurnText, kind: Kind, ongoing: Task | None) -> Task:
    """A turn's task. `ongoing` is the one that it follows up, if any."""
    if kind == "agent":
        return Task.CODE
    if _is_about_code(turn, ongoing):
        return _code_task(turn, ongoing)
    if turn.has("quiz") or _is_multiple_choice(turn):
        return Task.PROBLEM
    for cue, task in (("transform", Task.TRANSFORM), ("creative", Task.CREATIVE), ("document", Task.WRITING)):
        if turn.has(cue) and (turn.has("command", "request") or not turn.has_ask):
            return Task.CREATIVE if task == Task.TRANSFORM and ongoing == Task.CREATIVE else task
    if turn.has("advice") or (turn.has("how_to") and not turn.has("technology")):
        return Task.LOOKUP if _is_practical(turn) else Task.ADVICE
    if ongoing in (Task.CREATIVE, Task.TRANSFORM):
        return ongoing
    if turn.has("broad"):
        return Task.WRITING
    if turn.has("explain") or (any(ask.is_question for ask in turn.asks) and not turn.has("command")):
        return _question_task(turn, ongoing)
    return ongoing or (Task.LOOKUP if turn.has("technology") and not turn.has_ask else Task.WRITING)


def _code_task(turn: TurnText, ongoing: Task | None) -> Task:
    # "Drop a column in pandas" is a search query, whatever its grammar.
    is_query = turn.has("technology") and not turn.has("new_job", "request", "back_reference")
    asks_how = is_query or turn.has("question", "explain", "how_to") or not turn.has("command", "request", "refine")
    is_general = not turn.material and not turn.has("fault", "correction", "checked")
    if asks_how and is_general and turn.substance < turn.settings.lookup_substance:
        return ongoing if ongoing == Task.CODE and not (is_query or turn.has("question", "how_to")) else Task.LOOKUP
    return Task.CODE


def _question_task(turn: TurnText, ongoing: Task | None) -> Task:
    is_full = turn.substance >= turn.settings.full_substance
    if len(turn.figures) > 1 or (is_full and not turn.has("situation")):
        return Task.PROBLEM
    tells_of_a_case = sum(sentence.substance for sentence in turn.statements) >= turn.settings.enough_substance
    return Task.ADVICE if is_full or (tells_of_a_case and ongoing is None) else Task.LOOKUP


def _is_practical(turn: TurnText) -> bool:
    """Whether a how-to has one answer for everyone, as with getting wine out of a rug."""
    if len(turn.sentences) > 1 or not turn.has("how_to") or turn.has("vague", "abstract", "stakes", "code"):
        return False
    return not turn.names and turn.substance >= turn.settings.enough_substance


def _is_multiple_choice(turn: TurnText) -> bool:
    places = (sentence.span.start for sentence in (*turn.sentences, *turn.asides))
    starts = {turn.text[place : place + 2].casefold() for place in places}
    lettered = {start[0] for start in starts if start[0] in "abcd" and start[1:] in ("", ".", ")", "\t", "\n", "、")}
    return len(lettered) >= _FEWEST_OPTIONS


def _is_about_code(turn: TurnText, ongoing: Task | None) -> bool:
    if turn.pasted(BlockKind.ERROR) or turn.has("error_text"):
        return True
    if turn.has("code", "technology") and (turn.has("fault") or turn.pasted(BlockKind.CODE)):
        return True
    if (reply := turn.source.reply) and reply.has_code:
        # Replies put scripts, tables and poems in code blocks too.
        return ongoing == Task.CODE or turn.has("code", "technology") or not turn.has("creative", "document")
    if turn.has("creative", "document"):
        return False
    pasted_lines = sum(turn.text.count("\n", *span) for span in turn.pasted(BlockKind.CODE))
    return pasted_lines >= _FEWEST_OPTIONS or (turn.has("code") and turn.has("command") and not turn.has("explain"))
