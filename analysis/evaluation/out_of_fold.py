"""The built-in judge's reports on graded sessions, each made with weights that were fitted without its group."""

from collections.abc import Sequence
from importlib.util import find_spec

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rubric import Rubric
from analysis.evaluation.baselines import baselines
from analysis.evaluation.corpus import GradedSession, in_hash_order
from analysis.evaluation.results import Results
from analysis.evaluation.runner import Outcome, Runner

FOLDS = 5
# With fewer, a fit says more about the priors than about the labels.
FEWEST_GROUPS = 50


def can_fit() -> bool:
    return all(map(find_spec, ("scipy", "sklearn")))


def out_of_fold(rubric: Rubric, sessions: Sequence[GradedSession], seed: int) -> Results | None:
    """None without the `fit` extra, or with too few sessions."""
    fold_of = {group: index % FOLDS for index, (group, _) in enumerate(in_hash_order(sessions))}
    if len(fold_of) < FEWEST_GROUPS or not can_fit():
        return None
    from analysis.evaluation.fitting import fit_weights, read_examples

    examples = read_examples(rubric, sessions)
    scored, outcomes = [], list[Outcome]()
    for fold in range(FOLDS):
        weights = fit_weights(rubric, [it for it in examples if fold_of[it.graded.group] != fold])
        left_out = [graded.session for graded in sessions if fold_of[graded.group] == fold]
        scored += left_out
        outcomes += Runner(rubric, BuiltinJudge(weights)).score_all(left_out)
    return Results(scored, outcomes, baselines(), seed)
