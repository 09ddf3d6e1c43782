"""Fits the turn model to labelled turns, and measures each finding's test on turns that the model had not seen."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, get_args

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from analysis.engine.judges.builtin.features import BUCKETS, TurnFeatures
from analysis.engine.judges.builtin.findings import Candidate, find_candidates
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.judges.builtin.settings import Measured, Record, load_settings
from analysis.engine.judges.builtin.study import Study
from analysis.engine.judges.builtin.turn_model import REWORK, TurnModel, quality
from analysis.engine.rubric import Rubric
from analysis.engine.scoring import make_brief
from analysis.engine.session import Kind
from analysis.evaluation._written_sessions import written_sessions
from analysis.evaluation.corpus import TurnLabel

_KINDS: tuple[Kind, ...] = get_args(Kind)
_FINDING_FREEDOM = 1


class Labelled(NamedTuple):
    study: Study
    labels: Sequence[TurnLabel]


def fit_turn_model(rubric: Rubric, real: Sequence[Labelled]) -> TurnModel:
    """Each feature has a weight for both kinds of session and a smaller one for each, which are then added up."""
    plan, sessions = load_settings().fitting, [*real, *_written(rubric)]
    turns = [turn for session in sessions for turn in session.study.features]
    kinds = np.array([session.study.brief.kind for session in sessions for _ in session.labels])
    importance = np.where(np.arange(len(turns)) < sum(len(it.labels) for it in real), 1, plan.written_weight)
    vectorizer = DictVectorizer()
    named = vectorizer.fit_transform({name: float(value) for name, value in it.named.items() if value} for it in turns)
    by_kind = (named.multiply((kinds == kind)[:, None]) * plan.kind_feature_scale for kind in _KINDS)
    rows = sparse.hstack(
        [named * plan.shared_feature_scale, *by_kind, _lettering(turns) * plan.lettering_scale]
    ).tocsr()
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)

    held = [set(_labels_of(label)) for session in sessions for label in session.labels]
    labels = [REWORK, *(move.key for move in rubric.moves)]
    labels += (quality(effect, it.key) for effect in ("strength", "weakness") for it in rubric.dimensions)
    regression = LogisticRegression(C=plan.turn_freedom, solver="liblinear", dual=True, tol=0.01, random_state=0)
    fitted = []
    for label in labels:
        regression.fit(rows, [label in those for those in held], sample_weight=importance)
        fitted.append(np.append(regression.coef_[0], regression.intercept_))
    weights, features = np.array(fitted).T, vectorizer.feature_names_
    shared, *own, buckets = np.split(weights[:-1], [len(features) * (at + 1) for at in range(len(_KINDS) + 1)])
    shared = shared * plan.shared_feature_scale
    shared[features.index("always")] += weights[-1]
    tables = {kind: shared + table * plan.kind_feature_scale for kind, table in zip(_KINDS, own, strict=True)}
    return TurnModel.of(labels, features, tables, buckets * plan.lettering_scale)


def measure_findings(sessions: Sequence[tuple[Labelled, Sequence[JudgedTurn]]]) -> dict[str, Measured]:
    """Takes real sessions, each as a model judged it that was fitted without it. A test that is left out is silent."""
    cases: defaultdict[str, list[tuple[Candidate, bool]]] = defaultdict(list)
    for (study, labels), turns in sessions:
        for found in find_candidates(turns, study.signals, study.brief.grader_turns):
            borne_out = set(_labels_of(labels[found.turn.number - 1]))
            cases[found.test.key].append((found, quality(found.test.effect, found.dimension) in borne_out))
    return {key: _measure(cases[key]) for key in sorted(cases)}


def _measure(cases: Sequence[tuple[Candidate, bool]]) -> Measured:
    # An average case of each sort, so that a test which was always right, or never, can be fitted too.
    clues = np.array([it.clues for it, _ in cases], dtype=float)
    rows, outcomes = [*clues, clues.mean(axis=0), clues.mean(axis=0)], [*(fair for _, fair in cases), True, False]
    regression = LogisticRegression(C=_FINDING_FREEDOM, max_iter=1000).fit(rows, outcomes)
    weights = tuple(np.append(regression.intercept_, regression.coef_[0]).round(2).tolist())
    said = {
        (id(found.turn), found.dimension): (found.turn.reading.kind, fair)
        for found, fair in cases
        if found.chance(weights) >= load_settings().bar(found.test, found.turn.reading.kind).chance
    }
    counts = Counter(said.values())
    records = {kind: Record(said=counts[kind, True] + counts[kind, False], fair=counts[kind, True]) for kind in _KINDS}
    return Measured(weights=weights, records=records)


def _labels_of(label: TurnLabel) -> Iterator[str]:
    yield label.move
    if label.back_to is not None:
        yield REWORK
    yield from (quality("weakness", dimension) for dimension in label.faults)
    yield from (quality("strength", dimension) for dimension in label.merits)


def _lettering(turns: Sequence[TurnFeatures]) -> sparse.csr_array:
    values, buckets = np.concatenate([it.bucket_values for it in turns]), np.concatenate([it.buckets for it in turns])
    places = np.repeat(np.arange(len(turns)), [len(it.buckets) for it in turns])
    return sparse.csr_array((values, (places, buckets)), shape=(len(turns), BUCKETS))


@cache
def _written(rubric: Rubric) -> list[Labelled]:
    return [Labelled(Study.of(make_brief(session, rubric)), labels) for session, labels in written_sessions()]
