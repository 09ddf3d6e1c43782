"""Which turns a model reads when a session won't fit one call. Turns are redacted first, so no key is cut in two."""

from bisect import bisect_left
from collections.abc import Callable
from math import ceil

from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Truncation

Turns = tuple[RedactedTurn, ...]

# Clipped any shorter, a turn would say too little to be judged on.
FEWEST_CHARACTERS = 40
FEWEST_TURNS = 5


def truncate(turns: Turns, plan: Truncation, fits: Callable[[Turns], bool], most: int | None = None) -> Turns:
    """As much as `fits` accepts: every turn, else the plan's sample, else that with its longest turns clipped.

    If nothing fits, this is the shortest form that is still worth judging. With `most`, it never has more turns than
    that, and a sample that can't be clipped to fit is thinned.
    """
    if most is None:
        return turns if fits(turns) else _clipped_to_fit(_sample(turns, plan), fits)
    widest = _sample(turns, _resized(plan, most))
    if fits(turns) and (len(turns) <= most or fits(widest)):
        return widest
    count = min(len(widest), plan.first + plan.middle + plan.last)
    while count > FEWEST_TURNS and not fits(_clipped(_sample(turns, _resized(plan, count)), FEWEST_CHARACTERS)):
        count -= 1
    return _clipped_to_fit(_sample(turns, _resized(plan, count)), fits)


def _resized(plan: Truncation, count: int) -> Truncation:
    """A plan for this many turns. A larger one gains in the middle, and a smaller one keeps its proportions."""
    scale = min(1, count / (plan.first + plan.middle + plan.last))
    first, last = ceil(plan.first * scale), int(plan.last * scale)
    return Truncation(first=first, middle=count - first - last, last=last)


def _clipped_to_fit(sample: Turns, fits: Callable[[Turns], bool]) -> Turns:
    if fits(sample):
        return sample
    lengths = range(FEWEST_CHARACTERS, max(len(turn.text) for turn in sample))
    too_long = bisect_left(lengths, True, key=lambda keep: not fits(_clipped(sample, keep)))
    return _clipped(sample, FEWEST_CHARACTERS + max(0, too_long - 1))


def _sample(turns: Turns, plan: Truncation) -> Turns:
    between = len(turns) - plan.first - plan.last
    if between <= plan.middle:
        return turns
    # The centre of each of `middle` equal stretches.
    middle = (turns[plan.first + (2 * step + 1) * between // (2 * plan.middle)] for step in range(plan.middle))
    return (*turns[: plan.first], *middle, *turns[plan.first + between :])


def _clipped(turns: Turns, keep: int) -> Turns:
    return tuple(turn.clipped(keep) for turn in turns)
