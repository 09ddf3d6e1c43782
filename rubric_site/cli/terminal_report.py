"""A report laid out for a terminal."""

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from analysis.engine.rubric import Rubric, load_rubric
from analysis.engine.scorecard import DimensionScore, Evidence, Report
from analysis.engine.session import Session
from analysis.engine.wording import judge_title, report_notices, session_label, standing, turn_ranges
from rubric_site.cli.exits import one_line

BAR_CELLS = 20
WIDEST = 100
EFFECT_MARKS = {"strength": ("+", "green"), "weakness": ("−", "red"), "neutral": ("·", "dim")}


def print_report(session: Session, report: Report) -> None:
    rubric = load_rubric(report.rubric, report.rubric_version)
    console = Console(highlight=False)
    console.width = min(console.width, WIDEST)
    console.rule(_text(session_label(session), "bold"), align="left")
    _print_summary(console, rubric, report)
    for score in report.dimensions:
        console.print()
        console.print(_heading(rubric, score))
        console.print(_indented(score.rationale))
        for evidence in score.evidence_refs:
            console.print(_quote(evidence))
    console.print()
    judge = judge_title(report.judge, report.model, report.judge_revision)
    console.print(_text(f"Judged by {judge} on rubric {report.rubric_version}.", "dim"), end="\n\n")


def _print_summary(console: Console, rubric: Rubric, report: Report) -> None:
    archetype = report.archetype
    headline = f"Score {report.score}/{rubric.top} · {rubric.archetype(archetype.key).name}"
    console.print(_text(headline, "bold"), _text(f"(analysis confidence {report.analysis_confidence})", "dim"))
    console.print(_indented(_placing(report), "dim"))
    console.print(_indented(f"{archetype.reason} ({turn_ranges(archetype.turns)})"))
    for notice in (*report_notices(report), *(caveat.reason for caveat in report.caveats)):
        console.print(_indented(notice, "yellow"))
    if step := report.next_step:
        console.print()
        console.print(_text(f"Do this next: {rubric.dimension(step.dimension).name}", "bold"))
        console.print(_indented(step.advice))


def _placing(report: Report) -> str:
    curve = f"The dimensions average {report.raw:.1f} by weight, which the curve shows as {report.score}."
    group = report.reference_group
    return f"Percentile {report.percentile} among {group.description}. {curve}" if group else curve


def _heading(rubric: Rubric, score: DimensionScore) -> Text:
    name = Text(f"{rubric.dimension(score.dimension).name:<14}", "bold")
    if score.value is None:
        return name + Text("not scored (coverage gap)", "not bold dim")
    filled = round(BAR_CELLS * score.value / rubric.top)
    return Text.assemble(
        name,
        ("█" * filled, "cyan"),
        ("░" * (BAR_CELLS - filled), "dim"),
        f" {score.value:>3}  {standing(score)}, {score.confidence} confidence",
    )


def _quote(evidence: Evidence) -> Padding:
    mark, colour = EFFECT_MARKS[evidence.effect]
    row = Table.grid(padding=(0, 1))
    row.add_column(no_wrap=True)
    row.add_column(overflow="fold")
    row.add_row(Text(f"{mark} turn {evidence.turn}", colour), _text(f"“{evidence.quote}”", "italic"))
    return Padding(row, (0, 0, 0, 2), expand=False)


def _indented(text: str, style: str = "") -> Padding:
    return Padding(_text(text, style), (0, 0, 0, 2), expand=False)


def _text(text: str, style: str = "") -> Text:
    """Text objects are never read as markup."""
    return Text(one_line(text), style)
