"""Small data folders whose right answers are known, and rubric versions in a temporary folder."""

import json
import shutil
from dataclasses import replace

import pytest
import yaml

from analysis.engine import rubric as rubrics
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.scoring import score_session
from analysis.evaluation.suite import load_pairs
from rubric_site.cli import main


def suite_sessions(chat, agent):
    """Different sessions with a wide spread of scores."""
    sessions = [session for pair in load_pairs(rubrics.load_rubric()) for session in (pair.good, pair.poor)]
    by_kind = {kind: [it for it in sessions if it.kind == kind] for kind in ("chat", "agent")}
    return by_kind["chat"][-chat:] + by_kind["agent"][:agent]


def write_lines(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


def write_graded(folder, sessions, grade=lambda dimension, value: value):
    """Each label is the built-in judge's own report, with its values passed through `grade`."""
    lines, labels = [], []
    for index, session in enumerate(sessions):
        report, turns = score_session(session, BuiltinJudge()), session.model_dump()["turns"]
        lines.append({"id": f"s{index}", "kind": session.kind, "origin": f"owner/repo{index // 2}", "turns": turns})
        values = {it.dimension: None if it.is_gap else grade(it.dimension, it.value) for it in report.dimensions}
        weakest = next(iter(report.weakest_turns), None)
        labels.append({"id": f"s{index}", **values, "archetype": report.archetype.key, "weakest_turn": weakest})
    for kind in {line["kind"] for line in lines}:
        write_lines(folder / f"{kind}.jsonl", [line for line in lines if line["kind"] == kind])
    write_lines(folder / "labels.jsonl", labels)
    return folder


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Runs `rubric` in this process, with a data folder of its own and few resamples."""
    monkeypatch.setenv("RUBRIC_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr("analysis.evaluation.statistics.RESAMPLES", 20)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stopped:
            status = stopped.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def add_version(monkeypatch, tmp_path):
    """Moves the rubrics to a temporary folder. Call it to copy the newest version there under a new number."""

    def forget():
        rubrics.rubric_versions.cache_clear()
        rubrics.load_rubric.cache_clear()

    def add(version, **changes):
        newest = rubrics.load_rubric().folder
        path = shutil.copytree(newest, newest.with_name(version)) / "rubric.yaml"
        path.write_text(yaml.safe_dump({**yaml.safe_load(path.read_bytes()), "version": version, **changes}))
        forget()

    monkeypatch.setattr(rubrics, "RUBRICS_DIR", shutil.copytree(rubrics.RUBRICS_DIR, tmp_path / "rubrics"))
    yield add
    forget()


@pytest.fixture
def revise_builtin(monkeypatch):
    """Call it to have the built-in judge state another revision."""
    return lambda revision: monkeypatch.setattr(BuiltinJudge, "facts", replace(BuiltinJudge.facts, revision=revision))
