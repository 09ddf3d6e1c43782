"""What a follow-up does with the reply before it, and whether anything gets checked."""

from analysis.engine.judges.builtin.counters.asks import no_ask, thin_ask
from analysis.engine.judges.builtin.counters.tallies import BOUNDS, count_cues, counter, richest, whole
from analysis.engine.signals import Tally
from analysis.engine.text._session import Move, Reading
from analysis.engine.text._tasks import Task

_MOST_IN_A_RETORT = 4  # sentences
_ONLY_SHARES_A_SUBJECT = 0.3  # of the credit for building on a reply


def _adds(reading: Reading) -> float:
    """What a follow-up gives the AI to steer by."""
    text = reading.text
    pins = min(2, len(text.names) + len(text.figures)) + text.has(*BOUNDS) + bool(text.material)
    return (reading.new_substance + pins) / (2 if text.has("vague") and not pins else 1)


@counter
def resend(reading: Reading) -> Tally | None:
    return whole(reading, reading.move == Move.RESEND)


@counter
def reworded(reading: Reading) -> Tally | None:
    if reading.move not in (Move.BUILD, Move.NEW_TOPIC) or reading.responds or not reading.before:
        return None
    adds_bounds = not (reading.text.cues - reading.before.text.cues).isdisjoint(BOUNDS)
    return whole(reading, 0 if adds_bounds else reading.likeness)


@counter
def bare_retry(reading: Reading) -> Tally | None:
    return whole(reading, reading.move == Move.RETRY)


@counter
def bare_go_on(reading: Reading) -> Tally | None:
    text = reading.text
    only_wants_better = reading.move == Move.BUILD and text.has("vague") and _adds(reading) <= 0.5
    return whole(reading, reading.move == Move.GO_ON or (only_wants_better and not text.has("question", "challenge")))


@counter
def new_topic(reading: Reading) -> Tally | None:
    return whole(reading, reading.move == Move.NEW_TOPIC and not reading.keeps_asking)


@counter
def correction(reading: Reading) -> Tally | None:
    tally = count_cues(reading, ["correction", "fault"]) if reading.move == Move.CORRECTION else None
    return tally and Tally(_adds(reading), tally.span)


@counter
def definite_change(reading: Reading) -> Tally | None:
    if not reading.responds or reading.move not in (Move.BUILD, Move.CORRECTION):
        return None
    text = reading.text
    # Once a part of the reply has been named, even "write" asks for a change to it.
    is_new = not text.has("to_the_reply")
    orders = (
        it for it in text.sentences if it.has("refine") or (it.has("command") and not (is_new and it.has("new_job")))
    )
    changes = (it for it in orders if not it.has("vague", "puts_to_use", "skips_check"))
    change = next((it for it in changes if it.substance or it.has(*BOUNDS)), None)
    return Tally(_adds(reading), change.span) if change else None


@counter
def digs_deeper(reading: Reading) -> Tally | None:
    if not reading.responds or reading.move not in (Move.BUILD, Move.CORRECTION):
        return None
    return richest(it for it in reading.text.asks if it.is_question and not it.has("command", "vague"))


@counter
def builds_on(reading: Reading) -> Tally | None:
    if reading.move not in (Move.BUILD, Move.CORRECTION) or not (reading.text.has_ask or reading.responds):
        return None
    return whole(reading, _adds(reading) * (1 if reading.responds else _ONLY_SHARES_A_SUBJECT))


@counter
def challenges(reading: Reading) -> Tally | None:
    return count_cues(reading, ["challenge"]) if reading.move in (Move.BUILD, Move.CORRECTION) else None


@counter
def asks_for_reasons(reading: Reading) -> Tally | None:
    """A "why" that opens a subject asks for an answer, not for the grounds of one."""
    return count_cues(reading, ["reasons", "why"] if reading.responds else ["reasons"])


@counter
def second_opinion(reading: Reading) -> Tally | None:
    """A figure of the person's own, set beside the answer to a question of fact."""
    before, text = reading.before, reading.text
    if not before or before.task not in (Task.LOOKUP, Task.PROBLEM, Task.ADVICE) or text.material:
        return None
    if len(text.sentences) > _MOST_IN_A_RETORT or reading.likeness >= reading.settings.reworded_likeness:
        return None
    retorts = reading.move == Move.CORRECTION or text.has("to_the_reply", "sources", "challenge", "contrast")
    told = (it for it in text.sentences if it.numbers and not it.is_ask and not it.has("late_fact", "puts_to_use"))
    return richest(told) if retorts else None


@counter
def puts_to_use(reading: Reading) -> Tally | None:
    at_stake = reading.before and reading.before.task not in (Task.CREATIVE, Task.TRANSFORM)
    return count_cues(reading, ["puts_to_use"]) if at_stake else None


@counter
def reports_check(reading: Reading) -> Tally | None:
    is_about_reply = reading.responds or (reading.move == Move.BUILD and not reading.text.has("new_job"))
    if not is_about_reply or not (tally := count_cues(reading, ["checked"], 1, "non_questions")):
        return None
    text = reading.text
    return Tally(1 + bool(text.figures or text.names or text.material), tally.span)


@counter
def symptom(reading: Reading) -> Tally | None:
    """A plain statement of what the code does, such as "the toggle resets on reload", can only come from trying it."""
    before, text = reading.before, reading.text
    if not before or before.task != Task.CODE or reading.move != Move.BUILD or not text.sentences:
        return None
    first = text.sentences[0]
    if first.is_ask or first.has("situation", "approval", "social", "checked", "puts_to_use", "skips_check", "vague"):
        return None
    return richest([first]) if reading.responds and first.links and not first.is_general else None


@counter
def caught_fault(reading: Reading) -> Tally | None:
    tally = count_cues(reading, ["fault"]) if reading.move == Move.CORRECTION else None
    return tally and Tally(1 + _adds(reading), tally.span)


@counter
def tried_it(reading: Reading) -> Tally | None:
    return count_cues(reading, ["fault"]) if reading.move == Move.RETRY else None


@counter
def nothing_to_check_against(reading: Reading) -> Tally | None:
    if reading.task in (Task.CREATIVE, Task.TRANSFORM):
        return None
    return whole(reading, max((tally.amount for tally in (thin_ask(reading), no_ask(reading)) if tally), default=0))


@counter
def unchecked(reading: Reading) -> Tally | None:
    """More where a wrong answer would cost something, or where it has to be worked out."""
    text = reading.text
    if text.has("fault") or reading.move == Move.PASTE:
        return None
    return whole(reading, 1 + (text.has("stakes") or reading.task == Task.PROBLEM))
