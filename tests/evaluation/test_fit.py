import io
import json

import numpy as np
import pytest
import yaml

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.judges.builtin.settings import Weights
from analysis.engine.scoring import score_session
from analysis.evaluation._written_sessions import written_sessions
from analysis.evaluation.corpus import GradedSession, TurnLabel, load_corpus
from analysis.evaluation.fitting import fit_weights, read_examples, weights_as_yaml
from tests.support.builtin import RUBRIC, SETTINGS
from tests.support.graded import suite_sessions, write_graded, write_lines
from tests.support.sessions import make_session


def fit(command, folder):
    path = folder / "weights.yaml"
    status, printed, complaints = command("fit", "--data", folder, "--out", path)
    assert (status, complaints) == (0, "")
    assert "Cross-validated on the 54 development sessions" in printed
    return Weights.model_validate(yaml.safe_load(path.read_bytes()))


def test_the_weights_follow_a_grader_who_is_harsher_on_one_dimension(command, tmp_path):
    sessions = suite_sessions(72, 0)
    write_graded(tmp_path, sessions, lambda dimension, value: value - 15 * (dimension == "structure"))
    refitted = BuiltinJudge(fit(command, tmp_path))

    def shift(index):
        old, new = (
            [score_session(it, by).dimensions[index].value for it in sessions] for by in (BuiltinJudge(), refitted)
        )
        return (sum(new) - sum(old)) / len(sessions)

    keys = [dimension.key for dimension in RUBRIC.dimensions]
    assert shift(keys.index("structure")) == pytest.approx(-15, abs=3)
    assert shift(keys.index("specificity")) == pytest.approx(0, abs=3)


@pytest.mark.slow
def test_labels_cannot_turn_a_weakness_into_a_strength_or_shrink_a_guard(command, tmp_path):
    weights = fit(command, write_graded(tmp_path, suite_sessions(72, 0), lambda dimension, value: 100 - value))
    for signal in SETTINGS.signals:
        for dimension, prior in signal.priors.items():
            size = weights.dimensions[dimension].points[signal.key] * signal.sign
            assert size >= prior if signal.guard else size > 0


@pytest.mark.slow
def test_the_held_out_quarter_has_no_say(command, tmp_path):
    before = fit(command, write_graded(tmp_path, suite_sessions(72, 0)))
    held_out = {graded.id for graded in load_corpus(tmp_path, RUBRIC).held_out}
    labels = [json.loads(line) for line in (tmp_path / "labels.jsonl").read_text().splitlines()]
    write_lines(tmp_path / "labels.jsonl", [it | {"context": 0} if it["id"] in held_out else it for it in labels])
    assert len(held_out) == 18
    assert fit(command, tmp_path) == before


@pytest.mark.parametrize(
    ("data", "out", "complaint"),
    [
        (".", "weights.yaml", "Too few sessions"),
        ("missing", "weights.yaml", "missing"),
        (".", "missing/weights.yaml", "Can't write"),
    ],
)
def test_what_cannot_be_fitted_is_refused_and_nothing_is_written(command, tmp_path, data, out, complaint):
    write_graded(tmp_path, suite_sessions(8, 0))
    status, _, complaints = command("fit", "--data", tmp_path / data, "--out", tmp_path / out)
    assert status == 2
    assert complaint in complaints
    assert not (tmp_path / out).exists()


def test_a_label_off_the_scale_is_refused(command, tmp_path):
    write_graded(tmp_path, suite_sessions(8, 0), lambda dimension, value: value * 10)
    status, _, complaints = command("fit", "--data", tmp_path)
    assert status == 2
    assert "outside 0 to 100" in complaints


def test_the_written_sessions_are_labelled_by_the_rubric():
    is_rework, dimensions = {it.key: it.is_rework for it in RUBRIC.moves}, {it.key for it in RUBRIC.dimensions}
    labels = [(number, it) for _, labels in written_sessions() for number, it in enumerate(labels, start=1)]
    assert {label.move for _, label in labels} == is_rework.keys()
    for number, label in labels:
        assert label.back_to in (range(1, number) if is_rework[label.move] else [None])
        assert label.faults | label.merits <= dimensions


@pytest.mark.slow
def test_the_turn_model_learns_from_labelled_turns_and_keeps_none_of_their_words(tmp_path):
    label = load_corpus(write_graded(tmp_path, suite_sessions(8, 0)), RUBRIC).development[0].label
    turn_labels = (TurnLabel(move="task"), TurnLabel(move="retry", back_to=1))
    sessions = [make_session(f"Name {count} rivers in Peru.", "zibbly quorn flanget") for count in range(2, 62)]
    graded = [GradedSession(str(at), str(at), session, label, turn_labels) for at, session in enumerate(sessions)]
    written = weights_as_yaml(fit_weights(RUBRIC, read_examples(RUBRIC, graded)))
    weights = Weights.model_validate(yaml.safe_load(written))

    unseen = make_session("Who painted the Night Watch?", "zibbly quorn flanget")
    assert score_session(unseen, BuiltinJudge(weights)).moves[1].move == "retry"
    assert score_session(unseen, BuiltinJudge()).moves[1].move != "retry"
    assert "zibbl" not in written
    assert all(table.dtype.kind in "if" for table in np.load(io.BytesIO(weights.turns.tables)).values())
