"""Judging one dimension of a report afresh, without the citations that were found faulty."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from analysis.engine.errors import JudgeFailedError
from analysis.engine.judges.base import Brief, Judge, Verdict, identity
from analysis.engine.redaction import RedactedTurn
from analysis.engine.redaction.turn import Cut, apply_cuts
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import DimensionScore, Evidence, Report
from analysis.engine.scoring import make_brief, make_report
from analysis.engine.session import Session
from analysis.engine.wording import judge_title

Struck = Mapping[str, tuple[Evidence, ...]]


@dataclass(frozen=True)
class FreshFinding:
    """A judge's new answer. It is applied in a step of its own, as the report may change while the judge reads."""

    session: Session
    dimension: str
    judge: Judge
    brief: Brief
    verdict: Verdict

    def applied_to(self, report: Report, struck: Struck) -> Report:
        """`report` with this one dimension replaced and every total worked out again.

        `struck` holds the faulty citations of every dimension. Raises a ScoringError if the result breaks a rule.
        """
        shown = self._seen_by_either(report)
        fresh = score_of(self.verdict.dimensions, self.dimension)
        dimensions = tuple(
            self._requoted(fresh if score.dimension == self.dimension else score, shown) for score in report.dimensions
        )
        verdict = replace(
            self.verdict,
            shown=tuple(shown[number] for number in sorted(shown)),
            dimensions=dimensions,
            archetype=report.archetype,
            moves=report.moves,
            weakest_turns=self._weakest_turns(report, dimensions, struck),
        )
        brief = replace(self.brief, struck={**struck, **self.brief.struck}, candidates=report.archetype.candidates)
        return make_report(brief, verdict, self.judge)

    def _weakest_turns(self, report: Report, scores: Sequence[DimensionScore], struck: Struck) -> tuple[int, ...]:
        """A turn leaves when its every cited weakness was struck, and joins only on the fresh dimension's evidence."""
        cleared = {cited.turn for citations in struck.values() for cited in citations if cited.effect == "weakness"}
        if self.brief.rubric.only_on_evidence:
            cleared.update(report.weakest_turns)  # or one that lost its weakness would hold another's place
        cleared -= {number for score in scores for number in score.turns_cited_as("weakness")}
        newly_weak = set(score_of(scores, self.dimension).turns_cited_as("weakness"))
        ranked = [*report.weakest_turns, *(number for number in self.verdict.weakest_turns if number in newly_weak)]
        most = max(len(report.weakest_turns), len(self.verdict.weakest_turns))
        return tuple(number for number in dict.fromkeys(ranked) if number not in cleared)[:most]

    def _seen_by_either(self, report: Report) -> dict[int, RedactedTurn]:
        """Every turn that either reading was shown, in the fuller of its two forms, so that both can be cited."""
        cuts: dict[int, list[Cut]] = {turn.number: [] for turn in self.brief.turns}
        for span in report.hidden_spans:
            cuts[span.turn].append(Cut(span.start, span.end, span.label))
        omitted = set(report.omitted_turns)
        seen = {
            turn.number: replace(turn, text=apply_cuts(original.text, cuts[turn.number]), cuts=tuple(cuts[turn.number]))
            for turn, original in zip(self.brief.turns, self.session.turns, strict=True)
            if turn.number not in omitted
        }
        for turn in self.verdict.shown:
            seen[turn.number] = min(seen.get(turn.number, turn), turn, key=_hidden_characters)
        return seen

    def _requoted(self, score: DimensionScore, shown: Mapping[int, RedactedTurn]) -> DimensionScore:
        evidence = tuple(
            _as_shown(cited, self.session.turns[cited.turn - 1].text, shown[cited.turn].cuts)
            for cited in score.evidence_refs
        )
        return score.model_copy(update={"evidence_refs": evidence})


def judge_afresh(
    session: Session, report: Report, dimension: str, faulty: Sequence[Evidence], judge: Judge
) -> FreshFinding:
    """Asks the judge that made `report`, under the same version of the rubric. Raises a ScoringError."""
    if obstacle := why_judge_cannot_revisit(report, judge):
        raise JudgeFailedError(obstacle)
    brief = make_brief(session, load_rubric(report.rubric, report.rubric_version))
    # A model is shown these, so they are quoted under today's redaction, which may hide more than the report's did.
    struck = (
        _as_shown(cited, session.turns[cited.turn - 1].text, brief.turns[cited.turn - 1].cuts) for cited in faulty
    )
    brief = replace(brief, struck={dimension: tuple(struck)})
    return FreshFinding(session, dimension, judge, brief, judge.assess(brief))


def why_judge_cannot_revisit(report: Report, judge: Judge) -> str:
    """A report is the work of one revision of one judge. Empty if this is that judge."""
    if identity(judge) == (made_by := (report.judge, report.model, report.judge_revision)):
        return ""
    then, now = judge_title(*made_by), judge_title(*identity(judge))
    return f"This report was made by {then}, so {now} can't judge part of it afresh."


def score_of(scores: Sequence[DimensionScore], dimension: str) -> DimensionScore:
    return {score.dimension: score for score in scores}[dimension]


def _hidden_characters(turn: RedactedTurn) -> int:
    return sum(cut.end - cut.start for cut in turn.cuts)


def _as_shown(cited: Evidence, original: str, cuts: Sequence[Cut]) -> Evidence:
    """The same citation, unless it runs across a cut that the turn's two forms place differently."""
    crossed = [cut for cut in cuts if cut.start < cited.end and cited.start < cut.end]
    start, end = min([cited.start, *(cut.start for cut in crossed)]), max([cited.end, *(cut.end for cut in crossed)])
    quote = apply_cuts(original[start:end], (Cut(cut.start - start, cut.end - start, cut.label) for cut in crossed))
    return cited.model_copy(update={"quote": quote, "start": start, "end": end})
