"""Joins a rewrite and its last trial into what their page shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from analysis.engine.gate import GateRubric, load_gate_rubric
from analysis.engine.rewriting.result import Comparison, Rewritten
from analysis.engine.rewriting.trial import MAX_TRIAL_CHARACTERS
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import DimensionScore
from analysis.engine.wording import judge_title
from analysis.jobs.models import Status
from analysis.rewrites.models import Rewrite, Trial
from analysis.rewrites.offers import offered_kind, offers
from analysis.sessions.consent import offered_judge

# By outcome, the one that leads first: its label, its chip's style, and the headline.
_OUTCOMES = {
    "still_found": ("Still found", "weakness", "A weakness is still found"),
    "new": ("New", "weakness", "Your version has a new weakness"),
    "unconfirmed": ("Unconfirmed", "neutral", "No longer found, but the judge can't check what you added"),
    "gone": ("Gone", "strength", "The weakness is no longer found"),
    "withdrawn": ("Withdrawn", "neutral", "Today's judge holds nothing against this turn"),
}
# The built-in judge never made such a finding, so its silence takes nothing back.
_AFTER_OWN_AI = _OUTCOMES | {
    "withdrawn": ("Not checked", "neutral", "The built-in judge can't check what your own AI found"),
}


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
    headline: str = ""
    rechecks: Sequence[tuple[str, str, str]] = ()  # the outcome's label, its chip's style and the reason
    is_outdated: bool = False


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
    may_ask_again: bool = False


def rewrite_page(rewrite: Rewrite, *, typed: str | None = None) -> RewritePage:
    result, trial = rewrite.result, _last_trial(rewrite)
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
        text_to_try=last_text if typed is None else typed[: 2 * MAX_TRIAL_CHARACTERS],
        trial=trial_panel(trial) if trial else None,
        may_ask_again=not rewrite.is_pending and _may_ask_again(rewrite),
    )


def _last_trial(rewrite: Rewrite) -> Trial | None:
    since = rewrite.trials_from
    return (rewrite.trials.filter(created_at__gte=since) if since else rewrite.trials).last()


def _may_ask_again(rewrite: Rewrite) -> bool:
    """An outline would come out the same, unless the report has changed its mind about the turn."""
    now = next(offer.weaknesses for offer in offers(rewrite.session) if offer.turn == rewrite.turn)
    has_changed = [weakness.reason for weakness in now] != [weakness.reason for weakness in rewrite.cited]
    return bool(now) and (has_changed or rewrite.status == Status.FAILED or offered_kind() == "rewrite")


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

    outcomes = _AFTER_OWN_AI if report and report.scorer.is_own_ai else _OUTCOMES
    rows = [
        Movement("Score", result.before.score, result.after.score),
        *map(movement, result.before.dimensions, result.after.dimensions),
    ]
    return TrialPanel(
        trial,
        result,
        rows,
        differs_from_report=bool(report and report.score != result.before.score),
        headline=_headline(result, outcomes),
        rechecks=list(dict.fromkeys((*outcomes[it.outcome][:2], it.reason) for it in result.findings)),
        is_outdated=trial.is_outdated,
    )


def _headline(result: Comparison, outcomes: dict[str, tuple[str, str, str]]) -> str:
    found = {finding.outcome for finding in result.findings}
    headlines = (headline for outcome, (_, _, headline) in outcomes.items() if outcome in found)
    return next(headlines, outcomes["withdrawn"][2] if result.follows_findings else "")
