"""What kind of work a turn asks for, which decides what it needs."""

from enum import StrEnum

from analysis.engine.session import Kind
from analysis.engine.text._material import BlockKind
from analysis.engine.text._settings import ReadingSettings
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


def find_task(text: TurnText, kind: Kind, ongoing: Task | None, settings: ReadingSettings) -> Task:
    """`ongoing` is the task that this turn follows up, if any."""
    if kind == "agent":
        return Task.CODE
    if _is_about_code(text, ongoing):
        return _code_task(text, ongoing, settings)
    if text.has("quiz") or is_multiple_choice(text):
        return Task.PROBLEM
    for cue, task in (("transform", Task.TRANSFORM), ("creative", Task.CREATIVE), ("document", Task.WRITING)):
        if text.has(cue) and (text.has("command", "request") or not text.has_ask):
            return Task.CREATIVE if task == Task.TRANSFORM and ongoing == Task.CREATIVE else task
    if text.has("advice") or (text.has("how_to") and not text.has("technology")):
        return Task.LOOKUP if _is_practical(text, settings) else Task.ADVICE
    if ongoing in (Task.CREATIVE, Task.TRANSFORM):
        return ongoing
    if text.has("broad"):
        return Task.WRITING
    if text.has("explain") or (any(ask.is_question for ask in text.asks) and not text.has("command")):
        return _question_task(text, ongoing, settings)
    return ongoing or (Task.LOOKUP if text.has("technology") and not text.has_ask else Task.WRITING)


def _code_task(text: TurnText, ongoing: Task | None, settings: ReadingSettings) -> Task:
    # "Drop a column in pandas" is a search query, whatever its grammar.
    is_query = text.has("technology") and not text.has("new_job", "request", "back_reference")
    asks_how = is_query or text.has("question", "explain") or not text.has("command", "request", "refine")
    is_general = not text.material and not text.has("fault", "correction", "checked")
    if asks_how and is_general and text.substance < settings.lookup_substance:
        return ongoing if ongoing == Task.CODE and not (is_query or text.has("question")) else Task.LOOKUP
    return Task.CODE


def _question_task(text: TurnText, ongoing: Task | None, settings: ReadingSettings) -> Task:
    has_givens = len(text.figures) > 1 or (text.substance >= settings.full_substance and not text.has("situation"))
    if has_givens:
        return Task.PROBLEM
    tells_of_a_case = sum(it.substance for it in text.sentences if not it.is_ask) >= settings.enough_substance
    is_own_case = text.substance >= settings.full_substance or (tells_of_a_case and ongoing is None)
    return Task.ADVICE if is_own_case else Task.LOOKUP


def _is_practical(text: TurnText, settings: ReadingSettings) -> bool:
    """Such as "how do I get red wine out of a wool rug?", whose answer is the same for everyone."""
    if len(text.sentences) > 1 or not text.has("how_to") or text.has("vague", "abstract", "stakes", "code"):
        return False
    return not text.names and text.substance >= settings.enough_substance


def is_multiple_choice(text: TurnText) -> bool:
    starts = {text.turn.text[it.span.start : it.span.start + 2].casefold() for it in (*text.sentences, *text.asides)}
    lettered = {start[0] for start in starts if start[0] in "abcd" and start[1:] in ("", ".", ")", "\t", "\n", "、")}
    return len(lettered) >= _FEWEST_OPTIONS


def _is_about_code(text: TurnText, ongoing: Task | None) -> bool:
    if text.pasted(BlockKind.ERROR) or text.has("error_text"):
        return True
    if text.has("code", "technology") and (text.has("fault") or text.pasted(BlockKind.CODE)):
        return True
    if (reply := text.turn.reply) and reply.has_code:
        # Replies put scripts, tables and poems in code blocks too.
        return ongoing == Task.CODE or text.has("code", "technology") or not text.has("creative", "document")
    if text.has("creative", "document"):
        return False
    pasted_lines = sum(text.turn.text.count("\n", *span) for span in text.pasted(BlockKind.CODE))
    return pasted_lines >= _FEWEST_OPTIONS or (text.has("code") and text.has("command") and not text.has("explain"))
