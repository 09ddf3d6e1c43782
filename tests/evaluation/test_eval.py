import json
import sys

import pytest

from analysis.engine.rubric import load_rubric
from analysis.evaluation import fitting
from analysis.evaluation.corpus import load_corpus
from analysis.evaluation.out_of_fold import FOLDS, out_of_fold
from tests.support.graded import suite_sessions, write_graded, write_lines
from tests.support.model_server import Reply
from tests.support.sessions import make_session

TURN = '{"id": "a", "kind": "chat", "turns": [{"text": "private words"}]}'
LABEL = '{"id": "a", "context": 50, "archetype": "sprinter"}'


def measured(command, *arguments):
    status, printed, _ = command("eval", "--json", *arguments)
    assert status == 0
    return json.loads(printed)


def value(sections, section, measure, column="judge"):
    return sections[section]["measures"][measure]["figures"][column]["value"]


def test_the_tables_show_the_judge_beside_both_baselines_with_progress_apart(command):
    status, printed, progress = command("eval", "--limit", 6)
    header = next(line for line in printed.splitlines() if "Measure " in line)
    assert (status, header.split()) == (0, ["Measure", "n", "Judge", "Length", "ctxray"])
    assert "model-labelled" in printed
    assert "66/66" in progress


def test_without_ctxray_there_is_one_baseline_and_a_hint(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "ctxray.core.extractors", None)
    printed = command("eval", "--limit", 2)[1]
    assert "install the `peer` extra" in printed
    assert printed.count("ctxray") == 1


@pytest.mark.slow
@pytest.mark.parametrize(("grade", "agreement"), [(lambda _, it: it, 1), (lambda _, it: 100 - it, -1)])
def test_agreement_is_right_for_labels_that_copy_or_invert_the_judge(command, tmp_path, grade, agreement):
    long = [make_session(f"List {n} uses of basalt.", "no", "Only those in roads.", "again") for n in range(2, 6)]
    folder = write_graded(tmp_path / "graded", suite_sessions(12, 16) + long, grade)
    data = measured(command, "--data", folder, "--limit", 32)["data"]
    for key in ("total_all", "total_held_out", "total_development", "chat_all", "agent_all"):
        assert value(data, "agreement", key) == pytest.approx(agreement, abs=0.01)
    assert [data["agreement"]["measures"][f"total_{part}"]["n"] for part in ("held_out", "development")] == [8, 24]
    assert value(data, "dimensions", "specificity") == agreement
    assert value(data, "archetype", "all") == value(data, "weakest_turn", "all") == 1
    assert value(data, "spread", "collapse") == value(data, "spread", "collapse", "labels")


def test_development_only_shows_the_judge_no_held_out_session(command, tmp_path, model_server):
    folder = write_graded(tmp_path / "graded", [make_session(f"Define term{n}x.") for n in range(4)])
    corpus = load_corpus(folder, load_rubric())
    data = measured(command, "--data", folder, "--development-only", "--limit", 4)["data"]
    sent = [it.session.turns[0].text in model_server.sent_text for it in (*corpus.development, *corpus.held_out)]
    assert sent == [True, True, True, False]
    assert list(data["agreement"]["measures"]) == ["total_development", "chat_development"]


@pytest.mark.slow
def test_cross_validation_never_scores_a_session_with_weights_fitted_to_its_group(tmp_path, monkeypatch):
    rubric, fitted_to, fit = load_rubric(), [], fitting.fit_weights
    sessions = load_corpus(write_graded(tmp_path, suite_sessions(64, 12)), rubric).development

    def watched_fit(rubric, examples):
        fitted_to.append({example.graded.group for example in examples})
        return fit(rubric, examples)

    monkeypatch.setattr(fitting, "fit_weights", watched_fit)
    results = out_of_fold(rubric, sessions, seed=0)
    assert results.scored(*(graded.session for graded in sessions))
    assert {sum(graded.group in groups for groups in fitted_to) for graded in sessions} == {FOLDS - 1}
    assert out_of_fold(rubric, sessions[:10], seed=0) is None


def test_the_labelled_sets_are_read_the_right_way_round(command, tmp_path):
    folder = write_graded(tmp_path / "graded", suite_sessions(2, 0))
    short, long = "Fix it.", "Sort these five rivers by their length, in a table."
    write_lines(folder / "labelled/in3-train.jsonl", [{"text": short, "vague": True}, {"text": long, "vague": False}])
    rungs = [{"ladder": "a", "level": level, "text": text} for level, text in enumerate([short, long])]
    write_lines(folder / "labelled/followbench.jsonl", rungs)
    kinds = {"erroneous response": long, "different use cases": short}
    follow_ups = [{"first": "Write a parser.", "second": text, "label": label} for label, text in kinds.items()]
    write_lines(folder / "labelled/codechat-followups.jsonl", follow_ups)
    data = measured(command, "--data", folder, "--limit", 2)["data"]
    for key in ("in3", "followbench", "codechat_errors", "codechat_on_task"):
        assert value(data, "labelled_sets", key, "length") == 1


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "There is no folder"),
        ({}, "labels.jsonl: No such file"),
        ({"labels.jsonl": LABEL}, "has no labelled session"),
        ({"labels.jsonl": LABEL, "chat.jsonl": f"{TURN}\nprivate words"}, "chat.jsonl, line 2"),
        ({"labels.jsonl": b"\xff\xfe{", "chat.jsonl": TURN}, "not UTF-8"),
        ({"labels.jsonl": LABEL.replace("50", "500"), "chat.jsonl": TURN}, "context outside 0 to 100"),
        ({"labels.jsonl": LABEL.replace("50", '"private words"'), "chat.jsonl": TURN}, "line 1: context"),
        ({"labels.jsonl": LABEL, "chat.jsonl": TURN, "labelled/in3-train.jsonl": "[]"}, "in3-train.jsonl, line 1"),
    ],
)
def test_bad_data_is_one_plain_line_before_any_call(command, tmp_path, model_server, files, cause):
    folder = tmp_path / "graded"
    if files is not None:
        (folder / "labelled").mkdir(parents=True)
        for name, text in files.items():
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    status, printed, complaint = command("eval", "--data", folder)
    assert (status, printed, complaint.count("\n"), model_server.requests) == (2, "", 1, [])
    assert cause in complaint
    assert "private" not in complaint


def test_a_model_is_measured_with_its_tokens_within_the_limit(command, model_server):
    model_server.default = Reply(usage={"prompt_tokens": 1500, "completion_tokens": 700})
    assert command("eval", "--limit", 2, "--dry-run")[:2] == (
        0,
        "22 sessions would be scored by the model test-model.\n",
    )
    assert model_server.requests == []
    found = measured(command, "--limit", 2)
    assert (found["judge"], found["model"], found["sessions"], len(model_server.requests)) == (
        "llm",
        "test-model",
        22,
        22,
    )
    assert [value(found["suite"], "cost", key) for key in ("prompt_tokens", "completion_tokens")] == [1500, 700]
    # The stand-in gives everything the same marks, and a tie is not the right order.
    assert value(found["suite"], "pairs", "all") == 0


def test_a_false_quote_counts_even_though_it_was_repaired(command, model_server):
    def misquote(answer):
        answer["dimensions"]["context"]["evidence"][0]["quote"] = "words never typed"

    model_server.script(Reply(edit=misquote))
    found = measured(command, "--limit", 1)
    assert (found["failures"], value(found["suite"], "cost", "calls")) == ({}, 1.5)
    assert value(found["suite"], "cost", "citations") in (0.9, 0.9167)  # one of two sessions' 10 or 12


def test_a_model_that_changes_its_mind_is_not_repeatable(command, model_server):
    def lower(answer):
        answer["dimensions"]["context"] |= {"band": "poor", "value": 0}

    model_server.script(*[Reply()] * 10, Reply(edit=lower))
    suite = measured(command, "--limit", 1, "--parallel", 1)["suite"]
    assert value(suite, "repeatability", "same_score") == 0
    assert value(suite, "repeatability", "difference") >= 10


def test_sessions_without_a_report_are_counted_aloud(command, model_server):
    model_server.script(Reply(refusal="No."))
    status, printed, _ = command("eval", "--limit", 2)
    assert status == 0
    assert "Of 22 sessions, 1 got no report." in " ".join(printed.split())
    assert "No report for 1: " in printed


def test_a_bad_key_costs_one_call(command, model_server):
    model_server.default = Reply.error(401)
    status, printed, complaints = command("eval")
    assert (status, printed, len(model_server.requests)) == (2, "", 1)
    assert "OPENAI_API_KEY" in complaints.splitlines()[-1]


def test_a_server_that_stops_answering_stops_the_run(command, model_server):
    model_server.script(Reply(), Reply())
    model_server.default = Reply.error(401)
    assert (command("eval", "--parallel", 1)[0], len(model_server.requests)) == (2, 7)
