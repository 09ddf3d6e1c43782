"""What a follow-up does with the reply before it, and whether anything gets checked."""

from analysis.engine.judges.builtin.counters.tallies import count_cues, tally_turn
from analysis.engine.signals import Tally
from analysis.engine.text._sentences import BOUNDS
from analysis.engine.text._session import Move, Reading
from analysis.engine.text._tasks import Task

_ONLY_SHARES_A_SUBJECT = 0.3  # of the credit for building on a reply


def _steering(turn: Reading) -> float:
    """What a follow-up gives the AI to steer by."""
    pins = min(2, turn.specifics) + turn.has(*BOUNDS) + bool(turn.material)
    return (turn.new_substance + pins) / (2 if turn.has("vague") and not pins else 1)


def resend(turn: Reading) -> Tally | None:
    return tally_turn(turn, turn.move == Move.RESEND)


def reworded(turn: Reading) -> Tally | None:
    if turn.move not in (Move.BUILD, Move.NEW_TOPIC) or turn.responds or not turn.before:
        return None
    adds_bounds = not (turn.cues - turn.before.cues).isdisjoint(BOUNDS)
    return tally_turn(turn, 0 if adds_bounds else turn.likeness)


def bare_retry(turn: Reading) -> Tally | None:
    return tally_turn(turn, turn.move == Move.RETRY)


def bare_go_on(turn: Reading) -> Tally | None:
    only_wants_better = turn.move == Move.BUILD and turn.has("vague") and _steering(turn) <= 0.5
    return tally_turn(turn, turn.move == Move.GO_ON or (only_wants_better and not turn.has("question", "challenge")))


def correction(turn: Reading) -> Tally | None:
    tally = count_cues(turn, ["correction", "fault"]) if turn.move == Move.CORRECTION else None
    return tally and Tally(_steering(turn), tally.span)


def definite_change(turn: Reading) -> Tally | None:
    if not (turn.responds and turn.carries_on):
        return None
    # Once a part of the reply has been named, even "write" asks for a change to it.
    is_new = not turn.has("to_the_reply")
    for sentence in turn.sentences:
        is_order = sentence.has("refine") or (sentence.has("command") and not (is_new and sentence.has("new_job")))
        is_definite = (sentence.substance or sentence.has(*BOUNDS)) and not sentence.has("vague")
        if is_order and is_definite and not sentence.has("puts_to_use", "skips_check"):
            return Tally(_steering(turn), sentence.span)
    return None


def builds_on(turn: Reading) -> Tally | None:
    if not turn.carries_on or not (turn.has_ask or turn.responds):
        return None
    return tally_turn(turn, _steering(turn) * (1 if turn.responds else _ONLY_SHARES_A_SUBJECT))


def challenges(turn: Reading) -> Tally | None:
    return count_cues(turn, ["challenge"]) if turn.carries_on else None


def asks_for_reasons(turn: Reading) -> Tally | None:
    """Asks for an answer's grounds. A "why" that opens a subject is not one."""
    return count_cues(turn, ["reasons", "why"] if turn.responds else ["reasons"])


def puts_to_use(turn: Reading) -> Tally | None:
    at_stake = turn.before and turn.before.task not in (Task.CREATIVE, Task.TRANSFORM)
    return count_cues(turn, ["puts_to_use"]) if at_stake else None


def reports_check(turn: Reading) -> Tally | None:
    is_about_reply = turn.responds or (turn.move == Move.BUILD and not turn.has("new_job"))
    if not is_about_reply or not (tally := count_cues(turn, ["checked"], 1, "non_questions")):
        return None
    return Tally(1 + bool(turn.specifics or turn.material), tally.span)


def caught_fault(turn: Reading) -> Tally | None:
    tally = count_cues(turn, ["fault"]) if turn.move == Move.CORRECTION else None
    return tally and Tally(1 + _steering(turn), tally.span)


def unchecked(turn: Reading) -> Tally | None:
    """An unchecked answer: worse if it is costly or has to be worked out."""
    if turn.has("fault") or turn.move == Move.PASTE:
        return None
    return tally_turn(turn, 1 + (turn.has("stakes") or turn.task == Task.PROBLEM))
