"""Fits the built-in judge's weights to graded sessions. Needs scipy and scikit-learn, which scoring does not.

Every signal keeps the sign that its meaning gives it and stays near its prior, so that the judge
learns how much each thing matters from the labels, but never what is good.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.optimize import lsq_linear, minimize
from scipy.special import log_softmax

from analysis.engine.judges.builtin.levels import find_levels, without_chores
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.judges.builtin.settings import (
    DimensionWeights,
    Estimate,
    Measured,
    Settings,
    TurnSignal,
    Weights,
    load_settings,
    load_weights,
)
from analysis.engine.judges.builtin.study import Study
from analysis.engine.judges.builtin.style import find_traits
from analysis.engine.judges.builtin.turn_model import TurnModel
from analysis.engine.rubric import Rubric
from analysis.engine.scoring import make_brief
from analysis.engine.session import Kind
from analysis.evaluation._turn_fitting import Labelled, fit_turn_model, measure_findings, written_examples
from analysis.evaluation.corpus import GradedSession, in_hash_order

Array = NDArray[np.float64]

_KINDS: tuple[Kind, ...] = get_args(Kind)
_HEADER = "# Written by `rubric fit`. To change a weight, change its prior in signals.yaml and fit again.\n"
_START_PULL = 0.1  # only matters for a kind of session that the data lacks


@dataclass(frozen=True)
class Example:
    """A graded session, and what the judge reads in it."""

    graded: GradedSession
    levels: Mapping[str, Mapping[str, float]]  # by dimension, then by signal
    turn_levels: Mapping[int, Mapping[str, float]]  # by turn, then by feature
    traits: Mapping[str, float]


def read_examples(rubric: Rubric, sessions: Sequence[GradedSession]) -> list[Example]:
    """As the shipped turn model reads them."""
    studies = (Study.of(make_brief(graded.session, rubric)) for graded in sessions)
    model = load_weights().turns
    return [_example(graded, it, it.judge_turns(model)) for graded, it in zip(sessions, studies, strict=True)]


def fit_weights(rubric: Rubric, examples: Sequence[Example]) -> Weights:
    """Where no turn is labelled, the shipped turn model and findings stay."""
    if any(example.graded.turn_labels for example in examples):
        model, findings, examples = _fit_turns(rubric, [example.graded for example in examples])
    else:
        model, findings = load_weights().turns, load_weights().findings
    settings, keys = load_settings(), [dimension.key for dimension in rubric.dimensions]
    return Weights(
        dimensions={key: _fit_dimension(settings, key, examples) for key in keys},
        archetypes=_fit_archetypes(settings, examples),
        findings=findings,
        turns=model,
    )


def _fit_turns(
    rubric: Rubric, sessions: Sequence[GradedSession]
) -> tuple[TurnModel, dict[str, Measured], list[Example]]:
    """A model is too sure of the turns that it has seen, so each session is read by one that was fitted without it."""
    folds = load_settings().fitting.inner_folds
    fold_of = {group: index % folds for index, (group, _) in enumerate(in_hash_order(sessions))}
    real = [(fold_of[it.group], Labelled(Study.of(make_brief(it.session, rubric)), it.turn_labels)) for it in sessions]
    every = [*real, *((index % folds, it) for index, it in enumerate(written_examples(rubric)))]

    def fitted_without(left_out: int | None) -> TurnModel:
        return fit_turn_model(rubric, [it for fold, it in every if it.labels and fold != left_out])

    models = [fitted_without(fold) for fold in range(folds)]
    judged = [(it, it.study.judge_turns(models[fold])) for fold, it in every]
    examples = [_example(graded, it.study, turns) for graded, (it, turns) in zip(sessions, judged, strict=False)]
    return fitted_without(None), measure_findings([(it, turns) for it, turns in judged if it.labels]), examples


def _example(graded: GradedSession, study: Study, turns: Sequence[JudgedTurn]) -> Example:
    counted = without_chores(turns, study.signals)
    levels = {
        dimension: {
            key: found.level for key, found in find_levels(dimension, counted, study.brief.grader_turns).items()
        }
        for dimension in load_settings().dimensions
    }
    by_turn = {turn.number: seen.named for turn, seen in zip(turns, study.features, strict=True)}
    return Example(graded, levels, by_turn, {key: trait.level for key, trait in find_traits(turns).items()})


def weights_as_yaml(weights: Weights) -> str:
    return _HEADER + yaml.safe_dump(weights.model_dump(), sort_keys=False, default_flow_style=None, width=116)


def _fit_dimension(settings: Settings, dimension: str, examples: Sequence[Example]) -> DimensionWeights:
    """Bounded least squares, pulled toward the priors, then stretched about each kind's mean."""
    plan = settings.fitting
    every: list[TurnSignal | Estimate] = [*settings.signals, *settings.estimates]
    signals = [signal for signal in every if dimension in signal.priors]
    priors = np.array([signal.priors[dimension] for signal in signals])
    signs = np.array([signal.sign for signal in signals])
    graded = [example for example in examples if example.graded.label.values[dimension] is not None]
    values = np.array([example.graded.label.values[dimension] for example in graded], dtype=float)
    kinds = _table([{example.graded.session.kind: 1.0} for example in graded], _KINDS)
    levels = _table([example.levels[dimension] for example in graded], [signal.key for signal in signals]) * signs

    pulls = np.sqrt([_START_PULL] * len(_KINDS) + [plan.prior_pull] * len(signals))
    expected = np.concatenate([[settings.dimensions[dimension].prior_start] * len(_KINDS), priors])
    least = [priors[index] * (1 if signal.guard else plan.least_of_prior) for index, signal in enumerate(signals)]
    bounds = [-np.inf] * len(_KINDS) + least, [np.inf] * len(_KINDS) + list(priors * plan.most_of_prior)
    rows = np.vstack([np.hstack([kinds, levels]), np.diag(pulls)])
    solution = lsq_linear(rows, np.concatenate([values, pulls * expected]), bounds, method="bvls").x

    starts, sizes = solution[: len(_KINDS)], solution[len(_KINDS) :]
    usual = kinds.T @ (levels @ sizes) / np.maximum(1, kinds.sum(axis=0))
    starts = starts - (plan.stretch - 1) * usual
    points = (signs * sizes * plan.stretch).round(1).tolist()
    return DimensionWeights(
        start={kind: round(start) for kind, start in zip(_KINDS, starts.tolist(), strict=True)},
        points={signal.key: size for signal, size in zip(signals, points, strict=True)},
    )


def _fit_archetypes(settings: Settings, examples: Sequence[Example]) -> dict[str, dict[str, float]]:
    """Each archetype has a few traits, whose signs are given."""
    plan, styles = settings.fitting, settings.archetypes
    slots = [(key, trait, prior) for key, style in styles.items() for trait, prior in style.priors.items()]
    frequency = Counter(example.graded.label.archetype for example in examples)
    choices = [
        (
            np.array([[example.traits[trait] * (key == option) for key, trait, _ in slots] for option in styles]),
            list(styles).index(label),
            (len(examples) / len(styles) / frequency[label]) ** plan.rare_archetype_boost,
        )
        for example in examples
        if (label := example.graded.label.archetype) in styles
    ]
    bounds = [(0.0 if prior > 0 else -np.inf, 0.0 if prior < 0 else np.inf) for _, _, prior in slots]
    fitted = _fit_choices(choices, np.array([prior for _, _, prior in slots]), plan.archetype_pull, bounds)
    weights: dict[str, dict[str, float]] = {key: {} for key in styles}
    for (key, trait, _), weight in zip(slots, fitted.round(1).tolist(), strict=True):
        weights[key][trait] = weight
    return weights


def _fit_choices(
    choices: Sequence[tuple[Array, int, float]], priors: Array, pull: float, bounds: Sequence[tuple[float, float]]
) -> Array:
    """A conditional logit. Each choice is its options' features, the one that was picked, and its importance."""

    def loss(weights: Array) -> tuple[float, Array]:
        total, slope = pull / 2 * float(np.sum((weights - priors) ** 2)), pull * (weights - priors)
        for options, picked, importance in choices:
            log_odds = log_softmax(options @ weights)
            total -= importance * log_odds[picked]
            slope += importance * (np.exp(log_odds) @ options - options[picked])
        return total, slope

    return np.asarray(minimize(loss, priors, jac=True, bounds=bounds, method="L-BFGS-B").x)


def _table(rows: Sequence[Mapping[str, float]], keys: Sequence[str]) -> Array:
    return np.array([[row.get(key, 0) for key in keys] for row in rows], dtype=float).reshape(len(rows), len(keys))
