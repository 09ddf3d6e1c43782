"""Joins a rewrite and its last trial into what their page shows."""

from dataclasses import dataclass

from analysis.engine.gate import GateRubric, load_gate_rubric
from analysis.engine.rewriting.result import Comparison, Rewritten
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import DimensionScore
from analysis.engine.wording import judge_title
from analysis.rewrites.models import Rewrite, Trial
from analysis.rewrites.offers import offered_kind
from analysis.sessions.consent import offered_judge


@dataclass(frozen=True)
class Movement:
    name: str
    before: int | None
    after: int | None
    rationale: str = ""

    @property
    def change(self) -> int | None:
        return None if self.before is None or self.after is None else self.after - self.before


@dataclass(frozen=True)
class TrialPanel:
    trial: Trial
    result: Comparison | None
    rows: list[Movement]  # the score, then each dimension
    differs_from_report: bool


@dataclass(frozen=True)
class RewritePage:
    rewrite: Rewrite
    result: Rewritten | None
    kind: str
    written_by: str
    findings: list[tuple[str, list[str]]]  # each reason, with the dimensions that gave it
    gate: GateRubric | None
    offered_kind: str
    offered_judge: str
    text_to_try: str
    trial: TrialPanel | None


def rewrite_page(rewrite: Rewrite, *, typed: str | None = None) -> RewritePage:
    result, trial = rewrite.result, rewrite.trials.last()
    card = result.scorecard if result else None
    last_text = trial.text if trial else result.text if result else ""
    return RewritePage(
        rewrite=rewrite,
        result=result,
        kind=result.kind if result else offered_kind(),
        written_by=judge_title(result.judge, result.model) if result else "",
        findings=_findings(rewrite),
        gate=load_gate_rubric(card.rubric, card.rubric_version) if card else None,
        offered_kind=offered_kind(),
        offered_judge=offered_judge(),
        text_to_try=last_text if typed is None else typed,
        trial=trial_panel(trial) if trial else None,
    )


def _findings(rewrite: Rewrite) -> list[tuple[str, list[str]]]:
    names: dict[str, list[str]] = {}
    for weakness in rewrite.weaknesses:
        names.setdefault(weakness["reason"], []).append(weakness["name"])
    return [(reason, list(dict.fromkeys(given_by))) for reason, given_by in names.items()]


def trial_panel(trial: Trial) -> TrialPanel:
    result, report = trial.result, trial.rewrite.session.current_report
    if result is None:
        return TrialPanel(trial, None, [], differs_from_report=False)
    rubric = load_rubric(version=result.rubric_version)

    def movement(before: DimensionScore, after: DimensionScore) -> Movement:
        return Movement(rubric.dimension(after.dimension).name, before.value, after.value, after.rationale)

    rows = [
        Movement("Score", result.before.score, result.after.score),
        *map(movement, result.before.dimensions, result.after.dimensions),
    ]
    return TrialPanel(trial, result, rows, differs_from_report=bool(report and report.score != result.before.score))
