"""A report's moves, rework and next step in the words that the page and the terminal share.

The replies are hidden, so nothing here says whose fault the rework was, or that an ask was met in the end.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from analysis.engine.redaction.turn import CLIP_LABEL, Cut, apply_cuts
from analysis.engine.rubric import Dimension, Rubric
from analysis.engine.scorecard import DimensionScore, NextStep, Report, Stretch
from analysis.engine.session import Turn

STRETCHES_UP_FRONT = 3
_WHOLE_UP_TO = 170  # characters
_OPENING, _CLOSING = 110, 50
_BETWEEN_WORDS = re.compile(r" |(?<=[，。！？；：、])")
_FEWEST_FOLDED = 3
_PRAISE = {"correction": "A good correction", "error_report": "A good error report"}
_ENDINGS = {
    "moved_on": "",
    "session_ended": "The session ends there.",
    "not_shown": "The judge gave no reading of the next turn.",
}


@dataclass(frozen=True)
class Said:
    turn: int
    label: str
    words: str
    praise: str = ""


@dataclass(frozen=True)
class Passage:
    """Neighbouring turns of one stretch. The middle of a long stretch is folded away."""

    turns: list[Said]
    is_folded: bool


@dataclass(frozen=True)
class Hindsight:
    dimension: Dimension
    note: str


@dataclass(frozen=True)
class ToldStretch:
    title: str
    ask: Said
    hindsight: list[Hindsight]
    passages: list[Passage]
    following: Said | None
    ending: str  # said where there is no following turn to quote


@dataclass(frozen=True)
class ToldRework:
    summary: str
    up_front: list[ToldStretch]
    others: list[ToldStretch]


def is_estimate(report: Report) -> bool:
    """The built-in judge goes by wording, where a model reads for meaning."""
    return report.judge == "builtin"


def moves_source(report: Report) -> str:
    if is_estimate(report):
        return "The judge estimates what each turn does from its wording, and gets some wrong."
    return "What each turn does is the judge’s reading, made without the replies."


def how_to_read(report: Report) -> str:
    numbers = "Each number is estimated from the wording of the whole session. " if is_estimate(report) else ""
    return f"{numbers}A neutral quote is only an example of what the judge read, and is neither praise nor criticism."


def move_labels(rubric: Rubric, report: Report) -> dict[int, str]:
    """By turn. Rework is what a person could take amiss, so an estimate of it is worded as one."""
    names = {
        kind.key: f"Likely {kind.name.lower()}" if kind.is_rework and is_estimate(report) else kind.name
        for kind in rubric.moves
    }
    return {move.turn: names[move.move] for move in report.moves}


def why_this_step(report: Report, step: NextStep) -> str:
    """A judge need not note each quote, but it always gives a reason for the dimension."""
    reasons = {score.dimension: score.rationale for score in report.dimensions}
    return (step.evidence and step.evidence.note) or reasons[step.dimension]


def nothing_to_criticise(rubric: Rubric, report: Report) -> str:
    """Empty if any turn is cited as a weakness."""
    if any(score.cites("weakness") for score in report.dimensions):
        return ""
    where = " in what it read" if report.was_truncated else ""
    though = ", though the session as a whole scored low" if _is_low(rubric, report.raw) else ""
    return f"The judge found nothing sure to criticise{where}. That is a good result{though}."


def _is_low(rubric: Rubric, value: float | None) -> bool:
    """Under the band that holds the neutral value."""
    return value is not None and value < rubric.band_for(rubric.not_needed_value).low


def no_fault_note(rubric: Rubric, score: DimensionScore) -> str:
    """Beside a low number a neutral quote would be taken for the culprit, unless we say that there is none."""
    is_owed = rubric.only_on_evidence and _is_low(rubric, score.value) and not score.cites("weakness")
    return "The number is low, but no turn is singled out for it." if is_owed else ""


def blanks_hint(better: str) -> str:
    hints = {
        "Fill in any [blank] or redacted label: only you know what goes there.": "[" in better.replace(CLIP_LABEL, ""),
        f"{CLIP_LABEL} stands for words of yours that are left out here.": CLIP_LABEL in better,
    }
    return " ".join(hint for hint, applies in hints.items() if applies)


def excerpt(text: str) -> str:
    """One short line. It keeps both ends, since an ask often follows a paste and a resent prompt grows at its end."""
    line = " ".join(text.split())
    if len(line) <= _WHOLE_UP_TO:
        return line
    # Only an opening with no break at all, such as a long address, is cut inside a word.
    end = max((gap.start() for gap in _BETWEEN_WORDS.finditer(line, 0, _OPENING + 1)), default=_OPENING)
    gap = _BETWEEN_WORDS.search(line, len(line) - _CLOSING)
    return f"{line[:end]} […] {line[gap.end() :] if gap else ''}".rstrip()


def tell_rework(rubric: Rubric, report: Report, turns: Sequence[Turn], *, as_judged: bool) -> ToldRework | None:
    """Those with hindsight are put up front, then the longest. Each list is in the session's order."""
    if not report.rework:
        return None
    teller = _Teller(rubric, report, turns, as_judged=as_judged)
    ranked = sorted(report.rework, key=lambda it: (it.ask not in teller.hindsight, -len(it.turns)))
    chosen = {stretch.ask for stretch in ranked[:STRETCHES_UP_FRONT]}
    told = [teller.tell(stretch) for stretch in report.rework]
    return ToldRework(
        summary=_summary(report),
        up_front=[stretch for stretch in told if stretch.ask.turn in chosen],
        others=[stretch for stretch in told if stretch.ask.turn not in chosen],
    )


def _summary(report: Report) -> str:
    count = sum(len(stretch.turns) for stretch in report.rework)
    verb = ("seems to go", "seem to go") if is_estimate(report) else ("goes", "go")
    return (
        f"{f'{count:,}' if count > 1 else 'One'} of your turns {verb[count > 1]} back to an earlier ask. "
        "Rework is not blame: often the AI missed, and saying how is good prompting."
    )


class _Teller:
    def __init__(self, rubric: Rubric, report: Report, turns: Sequence[Turn], *, as_judged: bool) -> None:
        self._turns = turns
        self._labels = move_labels(rubric, report)
        self._moves = {move.turn: move.move for move in report.moves}
        self._about = "seems to have taken" if is_estimate(report) else "took"
        self._cuts: defaultdict[int, list[Cut]] = defaultdict(list)
        for span in report.hidden_spans if as_judged else ():
            self._cuts[span.turn].append(Cut(span.start, span.end, span.label))
        self.hindsight: dict[int, list[Hindsight]] = {}
        for score in report.dimensions:
            notes = {cited.turn: cited.note for cited in score.evidence_refs if cited.effect == "weakness"}
            for number, note in notes.items():
                found = Hindsight(rubric.dimension(score.dimension), note or "This turn is quoted as a weakness.")
                self.hindsight.setdefault(number, []).append(found)

    def tell(self, stretch: Stretch) -> ToldStretch:
        count = len(stretch.turns)
        return ToldStretch(
            title=f"The ask in turn {stretch.ask} {self._about} {count:,} more turn{'s' * (count > 1)}",
            ask=self._said(stretch.ask, "The ask"),
            hindsight=self.hindsight.get(stretch.ask, []),
            passages=self._passages(stretch),
            following=self._said(stretch.turns[-1] + 1, "What came next") if stretch.ending == "moved_on" else None,
            ending=_ENDINGS[stretch.ending],
        )

    def _passages(self, stretch: Stretch) -> list[Passage]:
        good = set(stretch.good_turns)
        kept = {stretch.turns[0], stretch.turns[-1], *good}
        said = (
            self._said(number, self._labels[number], self._praise(number) if number in good else "")
            for number in stretch.turns
        )
        groups = ((is_kept, list(group)) for is_kept, group in groupby(said, lambda it: it.turn in kept))
        return [Passage(group, not is_kept and len(group) >= _FEWEST_FOLDED) for is_kept, group in groups]

    def _praise(self, number: int) -> str:
        return _PRAISE.get(self._moves[number], "Quoted as a strength")

    def _said(self, number: int, label: str, praise: str = "") -> Said:
        return Said(number, label, excerpt(apply_cuts(self._turns[number - 1].text, self._cuts[number])), praise)
