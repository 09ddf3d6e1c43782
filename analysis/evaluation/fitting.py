"""Fits the built-in judge's weights to graded sessions. Needs numpy and scipy, which scoring does not.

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

from analysis.engine.judges.builtin.hits import find_signals, findings_for
from analysis.engine.judges.builtin.settings import DimensionWeights, Settings, Weights, load_settings
from analysis.engine.judges.builtin.style import find_traits
from analysis.engine.judges.builtin.weakest import PLACES, levels_by_turn
from analysis.engine.rubric import Rubric
from analysis.engine.scoring import make_brief
from analysis.engine.session import Kind
from analysis.evaluation.corpus import GradedSession

Array = NDArray[np.float64]

_KINDS: tuple[Kind, ...] = get_args(Kind)
_HEADER = "# Written by `rubric fit`. To change a weight, change its prior in signals.yaml and fit again.\n"
_START_PULL = 0.1  # only matters for a kind of session that the data lacks


@dataclass(frozen=True)
class Example:
    """A graded session, and what the judge reads in it."""

    graded: GradedSession
    levels: Mapping[str, Mapping[str, float]]  # by dimension, then by signal
    turn_levels: Mapping[int, Mapping[str, float]]
    traits: Mapping[str, float]


def read_examples(rubric: Rubric, sessions: Sequence[GradedSession]) -> list[Example]:
    examples = []
    for graded in sessions:
        brief = make_brief(graded.session, rubric)
        readings, findings = find_signals(brief.kind, brief.turns, brief.grader_turns)
        levels = {
            dimension: {key: finding.level for key, finding in findings_for(dimension, findings).items()}
            for dimension in load_settings().dimensions
        }
        traits = {key: trait.level for key, trait in find_traits(readings).items()}
        examples.append(Example(graded, levels, levels_by_turn(readings, findings), traits))
    return examples


def fit_weights(rubric: Rubric, examples: Sequence[Example]) -> Weights:
    settings, keys = load_settings(), [dimension.key for dimension in rubric.dimensions]
    return Weights(
        dimensions={key: _fit_dimension(settings, key, examples) for key in keys},
        weakest_turn=_fit_weakest_turn(rubric, settings, examples),
        archetypes=_fit_archetypes(settings, examples),
    )


def weights_as_yaml(weights: Weights) -> str:
    return _HEADER + yaml.safe_dump(weights.model_dump(), sort_keys=False)


def _fit_dimension(settings: Settings, dimension: str, examples: Sequence[Example]) -> DimensionWeights:
    """Bounded least squares, pulled toward the priors, then stretched about each kind's mean."""
    plan = settings.fitting
    signals = [signal for signal in settings.signals if dimension in signal.priors]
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


def _fit_weakest_turn(rubric: Rubric, settings: Settings, examples: Sequence[Example]) -> dict[str, float]:
    """Which turn the label picks among a session's turns. A weakness can only make a turn likelier."""
    keys = [*PLACES, *(signal.key for signal in settings.signals)]
    priors = [0.0] * len(PLACES) + [
        -signal.sign * sum(rubric.dimension(key).weight * size for key, size in signal.priors.items()) / 1000
        for signal in settings.signals
    ]
    bounds = [(0.0, np.inf) if prior >= 0 else (-np.inf, 0.0) for prior in priors]
    choices = [
        (_table(list(example.turn_levels.values()), keys), list(example.turn_levels).index(turn), 1.0)
        for example in examples
        if (turn := example.graded.label.weakest_turn) is not None and turn in example.turn_levels
    ]
    fitted = _fit_choices(choices, np.array(priors), settings.fitting.weakest_turn_pull, bounds)
    return {key: weight for key, weight in zip(keys, fitted.round(2).tolist(), strict=True) if weight}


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
