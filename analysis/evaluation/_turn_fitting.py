"""Fits the turn model to labelled turns, and measures each finding's test on turns that the model had not seen."""

from collections import defaultdict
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
_FINDING_FREEDOM = 0.5


class Labelled(NamedTuple):
    study: Study
    labels: Sequence[TurnLabel]
    is_written: bool = False  # by a model


class _Case(NamedTuple):
    found: Candidate
    is_fair: bool
    is_written: bool

    @property
    def worth(self) -> float:
        return load_settings().fitting.written_weight if self.is_written else 1


@cache
def written_examples(rubric: Rubric) -> list[Labelled]:
    studies = ((Study.of(make_brief(session, rubric)), labels) for session, labels in written_sessions())
    return [Labelled(study, labels, is_written=True) for study, labels in studies]


def fit_turn_model(rubric: Rubric, sessions: Sequence[Labelled]) -> TurnModel:
    """Each feature has a weight for both kinds of session and a smaller one for each, which are then added up."""
    plan = load_settings().fitting
    turns = [turn for session in sessions for turn in session.study.features]
    kinds = np.array([session.study.brief.kind for session in sessions for _ in session.labels])
    importance = [plan.written_weight if it.is_written else 1 for it in sessions for _ in it.labels]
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
    """Takes each session as a model judged it that was fitted without it. A test that is left out is silent."""
    cases: defaultdict[str, list[_Case]] = defaultdict(list)
    for (study, labels, is_written), turns in sessions:
        for found in find_candidates(turns, study.signals, study.brief.grader_turns):
            is_fair = quality(found.test.effect, found.dimension) in _labels_of(labels[found.turn.number - 1])
            cases[found.test.key].append(_Case(found, is_fair, is_written))
    return {key: _measure(cases[key]) for key in sorted(cases)}


def _measure(cases: Sequence[_Case]) -> Measured:
    settings = load_settings()
    clues = np.array([case.found.clues for case in cases], dtype=float)
    worths = [case.worth for case in cases]
    # An average case of each sort, so that a test which was always right, or never, can be fitted too.
    regression = LogisticRegression(C=_FINDING_FREEDOM, max_iter=1000).fit(
        [*clues, clues.mean(axis=0), clues.mean(axis=0)], [*(it.is_fair for it in cases), True, False], [*worths, 1, 1]
    )
    weights = tuple(np.append(regression.intercept_, regression.coef_[0]).round(2).tolist())
    said = [
        case
        for case in cases
        if case.found.chance(weights) >= settings.bar(case.found.test, case.found.turn.reading.kind).chance
    ]
    records = {kind: _record([case for case in said if case.found.turn.reading.kind == kind]) for kind in _KINDS}
    return Measured(weights=weights, records=records)


def _record(said: Sequence[_Case]) -> Record:
    """Written sessions are cleaner than real ones, so they count only for what real ones rarely show."""
    real = [case for case in said if not case.is_written]
    counted = real if len(real) >= load_settings().fitting.enough_real_cases else said
    fair = sum(case.worth for case in counted if case.is_fair)
    return Record(said=round(sum(case.worth for case in counted), 1), fair=round(fair, 1))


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
