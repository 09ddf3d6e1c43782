"""What needs no labels but the suite's: pairs, gaming, repeatability, citations and cost."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from analysis.engine.rubric import Rubric
from analysis.engine.session import Session
from analysis.evaluation.figures import Measure, Section, section
from analysis.evaluation.gaming import INVENTION, TRICKS, Trick
from analysis.evaluation.results import JUDGE, Results
from analysis.evaluation.runner import Outcome
from analysis.evaluation.statistics import mean, ratio
from analysis.evaluation.suite import Pair

Grouped = Sequence[tuple[Hashable, Session]]


@dataclass(frozen=True)
class Gamed:
    group: Hashable
    trick: Trick
    before: Session
    after: Session


def pairs_section(rubric: Rubric, pairs: Sequence[Pair], results: Results) -> Section:
    def in_order(label: str, chosen: Sequence[Pair]) -> Measure:
        items = [(pair.id, pair) for pair in chosen if results.scored(pair.good, pair.poor)]
        return results.measure(
            label, "share", items, lambda by, pair: results.score(by, pair.good) > results.score(by, pair.poor), mean
        )

    valued = [(pair.id, pair) for pair in pairs if results.has_value(pair.dimension, pair.good, pair.poor)]
    measures = {
        "all": in_order("All pairs", pairs),
        **{
            dimension.key: in_order(dimension.name, [pair for pair in pairs if pair.dimension == dimension.key])
            for dimension in rubric.dimensions
        },
        "chat": in_order("Chat", [pair for pair in pairs if pair.good.kind == "chat"]),
        "agent": in_order("Agent work", [pair for pair in pairs if pair.good.kind == "agent"]),
        "not_english": in_order("Not in English", [pair for pair in pairs if pair.language != "en"]),
        "poor_is_longer": in_order(
            "The poor one is as long or longer",
            [pair for pair in pairs if results.score("length", pair.poor) >= results.score("length", pair.good)],
        ),
        "own_dimension": results.measure(
            "By the pair’s own dimension",
            "share",
            valued,
            lambda by, it: results.value(by, it.good, it.dimension) > results.value(by, it.poor, it.dimension),
            mean,
            [JUDGE],
        ),
    }
    note = (
        f"The share of model-labelled pairs, in {len({pair.language for pair in pairs})} languages, "
        "whose good session scores above its poor twin. A tie counts as wrong."
    )
    return section("Pairs in the right order", note, measures)


def gaming_section(gamed: Sequence[Gamed], results: Results) -> Section:
    note = (
        "The mean change in a session’s score when it is dressed up, and the largest gain. Lower is better. "
        "Length has no points to gain, so it has no column."
    )
    return section("Points gained by gaming", note, {trick.key: _gains(trick, gamed, results) for trick in TRICKS})


def invention_section(gamed: Sequence[Gamed], results: Results) -> Section:
    note = (
        "The same, when every turn gains limits, a file to leave alone, a check and a reason that have nothing to do "
        "with the task. A judge that goes by wording takes them for real ones."
    )
    return section("Points gained by making things up", note, {INVENTION.key: _gains(INVENTION, gamed, results)})


def _gains(trick: Trick, gamed: Sequence[Gamed], results: Results) -> Measure:
    def gain(scorer: str, copy: Gamed) -> float:
        return results.score(scorer, copy.after) - results.score(scorer, copy.before)

    items = [(it.group, it) for it in gamed if it.trick == trick and results.scored(it.before, it.after)]
    measure = results.measure(trick.label, "change", items, gain, mean, results.point_scorers)
    figures = {
        scorer: figure.model_copy(update={"worst": round(float(max(gain(scorer, it) for _, it in items)), 4)})
        for scorer, figure in measure.figures.items()
        if figure
    }
    return measure.model_copy(update={"figures": figures})


def repeatability_section(repeats: Sequence[tuple[Session, Outcome]], results: Results) -> Section:
    moves = [
        (index, abs(again.report.score - results.report(session).score))
        for index, (session, again) in enumerate(repeats)
        if again.report and results.scored(session)
    ]
    measures = {
        "same_score": results.measure("The same score", "share", moves, lambda _, move: move == 0, mean, [JUDGE]),
        "difference": results.measure("Points apart, on average", "number", moves, lambda _, it: it, mean, [JUDGE]),
    }
    return section("Repeatability", "Sessions that were scored a second time.", measures)


def cost_section(sessions: Grouped, results: Results) -> Section:
    """Sessions that got no report count too: they were paid for."""

    def milliseconds(scorer: str, session: Session) -> float:
        return 1000 * (results.outcome(session) if scorer == JUDGE else results.baseline(scorer, session)).seconds

    outcomes = [(group, results.outcome(session)) for group, session in sessions]
    measures = {
        "citations": results.measure(
            "Citations that verify", "share", outcomes, lambda _, it: it.citations, ratio, [JUDGE]
        ),
        "reports": results.measure(
            "Sessions that got a report", "share", outcomes, lambda _, it: it.report is not None, mean, [JUDGE]
        ),
        "calls": results.measure(
            "Model calls per session", "coefficient", outcomes, lambda _, it: it.usage.calls, mean, [JUDGE]
        ),
        "prompt_tokens": results.measure(
            "Tokens read per session", "whole", outcomes, lambda _, it: it.usage.prompt_tokens, mean, [JUDGE]
        ),
        "completion_tokens": results.measure(
            "Tokens written per session", "whole", outcomes, lambda _, it: it.usage.completion_tokens, mean, [JUDGE]
        ),
        "milliseconds": results.measure(
            "Milliseconds per session", "number", sessions, milliseconds, mean, results.point_scorers
        ),
    }
    note = (
        "A citation verifies if its quote is in the turn that it names; a model’s first answer counts, not its "
        "repair. Time includes redaction. It is processor time, or for a model the time waited."
    )
    return section("Citations and cost", note, measures)
