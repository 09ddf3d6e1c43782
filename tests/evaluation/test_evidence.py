"""What reports say of turns, measured with a scripted judge so that every figure can be worked out by hand."""

import json

import pytest

from analysis.engine.judges.base import JudgeFacts, Verdict
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import ArchetypeChoice, DimensionScore, TurnMove
from analysis.evaluation._blind_reading import criticisms_file
from analysis.evaluation._evidence_measures import EvidenceMeasures
from analysis.evaluation.corpus import Corpus, load_corpus
from analysis.evaluation.results import Results
from analysis.evaluation.runner import Runner
from tests.support.graded import suite_sessions, write_graded, write_lines

RUBRIC = load_rubric()
TEXTS = ["Write to ann@example.org about {}.", "In French.", "Too long, cut it.", "Now a title.", "Thanks."]
LABELS = [
    {"move": "task", "faults": ["context", "constraints"]},
    {"move": "late_fact", "back_to": 1},
    {"move": "correction", "back_to": 1, "merits": ["iteration"]},
    {"move": "correction", "back_to": 1},
    {"move": "social"},
]
# The judge finds two of the three rework turns and invents none. One of its two goes back to the wrong turn.
MOVES = [("task", None), ("late_fact", 1), ("retry", 2), ("build", None)]
CITED = {
    "specificity": [(1, "weakness", "vague_ask")],  # the right turn in the wrong dimension
    "context": [(1, "weakness", "left_out"), (1, "weakness", "left_out"), (4, "weakness", "left_out")],
    "iteration": [(3, "strength", "steers")],
}


class ScriptedJudge:
    """Says the same of every session of five turns, unless its subject is "nothing"."""

    name, model, host = "scripted", None, None
    facts = JudgeFacts(title="the scripted judge", costs=False)

    def __init__(self, note="It lacks something."):
        self.note = note

    def assess(self, brief):
        speaks = len(brief.turns) == len(TEXTS) and "nothing" not in brief.turns[0].text

        def score(dimension):
            if len(brief.turns) < dimension.fewest_turns:
                return DimensionScore.gap(dimension.key, "One turn.")
            cited = [
                brief.turns[turn - 1]
                .cite(0, 3, effect, self.note)
                .model_copy(update={"finding": finding, "better": "In French." if finding == "left_out" else None})
                for turn, effect, finding in (speaks and CITED.get(dimension.key)) or [(1, "neutral", "")]
            ]
            confidence = "high" if dimension.key == "context" else "medium"
            marks = {"value": 50, "band": "mixed", "confidence": confidence, "rationale": "Because."}
            return DimensionScore(dimension=dimension.key, evidence_refs=cited, **marks)

        moves = [TurnMove(turn=turn, move=move, back_to=back_to) for turn, (move, back_to) in enumerate(MOVES, 1)]
        return Verdict(
            shown=brief.turns,
            dimensions=tuple(map(score, RUBRIC.dimensions)),
            archetype=ArchetypeChoice(key=brief.candidates[0], candidates=brief.candidates, reason="So.", turns=(1,)),
            weakest_turns=(),
            moves=tuple(moves) if speaks else (),
        )


def write_folder(folder, subjects=("rent", "tax", "bees", "maps"), labels=LABELS):
    turns = {subject: [{"text": text.format(subject)} for text in TEXTS] for subject in subjects}
    write_lines(folder / "chat.jsonl", [{"id": key, "kind": "chat", "turns": turns[key]} for key in subjects])
    write_lines(folder / "labels.jsonl", [{"id": key, "context": 50, "archetype": "sprinter"} for key in subjects])
    if labels is not None:
        write_lines(folder / "turns.jsonl", [{"id": key, "turns": labels} for key in subjects])
    return folder


@pytest.fixture
def run(command, monkeypatch, tmp_path):
    """`rubric eval` with the scripted judge, on a folder of four sessions."""
    write_folder(tmp_path / "graded")

    def run(*arguments, judge=None):
        monkeypatch.setattr("rubric_site.cli.eval_terminal.configured_judge", lambda: judge or ScriptedJudge())
        status, printed, _ = command("eval", "--data", tmp_path / "graded", "--limit", 4, *arguments)
        assert status == 0
        return json.loads(printed)["data"] if "--json" in arguments else printed

    return run


def figures(section, column="development"):
    """Each measure's value and n."""
    return {
        key: ((measure["figures"][column] or {}).get("value"), measure["counts"][column])
        for key, measure in section["measures"].items()
    }


def results_of(judge, graded):
    sessions = [it.session for it in graded]
    return Results(sessions, Runner(RUBRIC, judge).score_all(sessions), {}, seed=0)


def test_each_figure_counts_what_it_says(run):
    data = run("--json")
    assert figures(data["evidence_chat"]) == {
        "criticisms": (0.3333, 9),
        "sessions_reached": (1, 3),
        "praise": (1, 3),
        "rework_f1": (0.8, 15),
        "agreement": (None, 3),
    }
    assert figures(data["moves_chat"], "held_out") == {
        "rework_precision": (1, 2),
        "rework_recall": (0.6667, 3),
        "same_back_to": (0.5, 2),
        "same_move": (0.4, 5),
        "criticisms_per_session": (3, 1),
        "general": (0, 1),
        "better": (0, 1),  # the next step is in specificity, the first of two that lose as much
    }
    assert figures(data["precision_chat"]) == {
        "weakness_by_left_out": (0.5, 6),
        "weakness_by_vague_ask": (0, 3),
        "weakness_at_high": (0.5, 6),
        "weakness_at_medium": (0, 3),
        "strength_by_steers": (1, 3),
        "strength_at_medium": (1, 3),
    }
    assert "evidence_agent" not in data


def test_a_better_turn_is_counted_when_it_is_the_next_steps(run, monkeypatch):
    monkeypatch.delitem(CITED, "specificity")
    assert figures(run("--json")["moves_chat"])["better"] == (1, 3)


def test_silence_has_no_precision_and_reaches_nobody(run, tmp_path):
    write_folder(tmp_path / "graded", ["nothing"])
    data = run("--json")
    found = figures(data["evidence_chat"]) | figures(data["moves_chat"])
    assert [found[key] for key in ("criticisms", "sessions_reached", "rework_f1", "general")] == [
        (None, 0),
        (0, 1),
        (0, 5),
        (1, 1),
    ]


def test_a_session_with_no_labelled_fault_is_not_one_to_reach(run, tmp_path):
    write_folder(tmp_path / "graded", labels=[{"move": "task"}] * 5)
    found = figures(run("--json")["evidence_chat"])
    assert (found["criticisms"], found["sessions_reached"]) == ((0, 9), (None, 0))


def test_the_terminal_leads_with_the_table_and_its_method(run):
    printed = " ".join(run().split())
    in_order = ["Held out Development", "bear out 33% (n = 3) 33% (n = 9)", "A criticism is", "The shipped suite"]
    places = [printed.index(words) for words in in_order]
    assert places == sorted(places)


def test_cross_validated_figures_and_criticisms_come_from_the_refitted_judge(tmp_path):
    corpus = load_corpus(write_folder(tmp_path), RUBRIC)
    shipped = results_of(ScriptedJudge("Shipped."), [*corpus.development, *corpus.held_out])
    measures = EvidenceMeasures(RUBRIC, corpus, shipped, results_of(ScriptedJudge("Refitted."), corpus.development))
    assert measures.sections(None)["evidence_chat"].columns == ["held_out", "cross_validated"]
    sessions = json.loads(criticisms_file(RUBRIC, measures.reports()))["sessions"]
    assert sorted(it["criticisms"][0]["note"] for it in sessions) == ["Refitted."] * 3 + ["Shipped."]


def test_a_repositorys_sessions_are_resampled_together(tmp_path):
    def interval(origins):
        write_folder(tmp_path, origins)
        lines = map(json.loads, (tmp_path / "chat.jsonl").read_text().splitlines())
        write_lines(tmp_path / "chat.jsonl", [it | {"kind": "agent", "origin": origins[it["id"]]} for it in lines])
        whole = load_corpus(tmp_path, RUBRIC)
        corpus = Corpus((*whole.development, *whole.held_out), ())
        sections = EvidenceMeasures(RUBRIC, corpus, results_of(ScriptedJudge(), corpus.development), None).sections(
            None
        )
        figure = sections["evidence_agent"].measures["sessions_reached"].figures["development"]
        return figure.low, figure.high

    assert interval({"rent": "a", "nothing": "a", "tax": "b", "nothing else": "b"}) == (0.5, 0.5)
    assert interval({"rent": "a", "tax": "a", "nothing": "b", "nothing else": "b"}) == (0, 1)


def test_a_folder_with_no_turn_labels_gives_what_needs_none(run, tmp_path):
    (tmp_path / "graded" / "turns.jsonl").unlink()
    data = run("--json")
    assert list(data["evidence_chat"]["measures"]) == ["agreement"]
    assert list(data["moves_chat"]["measures"]) == ["criticisms_per_session", "general", "better"]
    assert "precision_chat" not in data


def test_sessions_that_the_turn_labels_leave_out_are_not_held_against_them(run, tmp_path):
    write_lines(tmp_path / "graded" / "turns.jsonl", [{"id": key, "turns": LABELS} for key in ("tax", "unknown")])
    measures = run("--json")["evidence_chat"]["measures"]
    assert (measures["criticisms"]["n"], measures["agreement"]["n"]) == (3, 4)


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ([], "the session has 5 turns, and this labels 4"),
        ([{"move": "private"}], "turn 2 has a move that is none of retry, "),
        ([{"move": "task", "faults": ["private"]}], "turn 2 has a fault or merit that is none of specificity, "),
        ([{"move": "task", "merits": ["private"]}], "turn 2 has a fault or merit"),
        ([{"move": "task", "back_to": 1}], "turn 2 is not rework"),
        *(([{"move": "retry", "back_to": turn}], "must be an earlier turn") for turn in (None, -1, 0, 2, 3)),
        ([{"move": "retry", "back_to": "private"}], "turns.1.back_to"),
    ],
)
def test_faulty_turn_labels_are_one_plain_line_before_any_call(command, tmp_path, model_server, second, cause):
    folder = write_folder(tmp_path / "graded", labels=[LABELS[0], *second, *LABELS[2:]])
    status, printed, complaint = command("eval", "--data", folder)
    assert (status, printed, complaint.count("\n"), model_server.requests) == (2, "", 1, [])
    assert "turns.jsonl, line 1: " in complaint
    assert cause in complaint
    assert "private" not in complaint


def test_turn_labels_are_no_transcripts_to_calibrate_on(command, tmp_path):
    sessions = suite_sessions(20, 0)
    folder = write_graded(tmp_path / "graded", sessions)
    write_lines(folder / "turns.jsonl", [{"id": "s0", "turns": [{"move": "task"}] * len(sessions[0].turns)}])
    (folder / "TURNS.md").write_text("# What each turn does\n\nOne move a turn.\n")
    status, printed, complaints = command("calibrate", folder)
    assert (status, "turns." in complaints.lower()) == (0, False)
    assert "20 chat sessions" in printed


def test_the_blind_reader_gets_redacted_turns_and_nothing_that_names_the_judge(run, tmp_path):
    run("--criticisms", tmp_path / "out.json")
    text = (tmp_path / "out.json").read_text()
    contents = json.loads(text)
    criticisms = [criticism for session in contents["sessions"] for criticism in session["criticisms"]]
    assert len({it["id"] for it in criticisms}) == len(criticisms) == 12
    assert list(criticisms[0]) == ["id", "turn", "dimension", "quote", "note", "rationale"]
    assert [turn["text"] for turn in contents["sessions"][0]["turns"]][1:] == TEXTS[1:]
    assert "fair, arguable or wrong" in contents["instructions"][-1]
    assert [word for word in ("ann@", "scripted", "left_out", "held_out", "late_fact") if word in text] == []


def test_development_only_shows_the_reader_no_held_out_session(run, tmp_path):
    run("--criticisms", tmp_path / "out.json", "--development-only")
    (held_out,) = load_corpus(tmp_path / "graded", RUBRIC).held_out
    text = (tmp_path / "out.json").read_text()
    assert (len(json.loads(text)["sessions"]), f"about {held_out.id}" in text) == (3, False)


def test_answers_count_only_for_the_words_that_were_read(run, tmp_path):
    path = tmp_path / "readings.jsonl"
    run("--criticisms", tmp_path / "out.json")
    sessions = json.loads((tmp_path / "out.json").read_text())["sessions"]
    answers = [zip(session["criticisms"], ("wrong", "arguable"), strict=False) for session in sessions]
    write_lines(path, [{"id": it["id"], "verdict": verdict} for pairs in answers for it, verdict in pairs])

    def row(**options):
        section = run("--json", "--readings", path, **options)["evidence_chat"]
        return *figures(section)["read_as_wrong"], section["measures"]["read_as_wrong"]["unread"]

    assert row() == (0.5, 6, {"held_out": 1, "development": 3})
    assert "3 not read" in run("--readings", path)
    assert row(judge=ScriptedJudge("Other words.")) == (None, 0, {"held_out": 3, "development": 9})
    chats = tmp_path / "graded" / "chat.jsonl"
    chats.write_text(chats.read_text().replace("Thanks.", "Thank you."))
    assert row()[:2] == (None, 0)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (None, "No such file"),
        ([{"id": "0" * 16, "verdict": "private"}], "line 1: verdict"),
        ([{"id": "private", "verdict": "fair"}], "line 1: id"),
        ([{"id": "0" * 16, "verdict": "fair", "why": "private"}], "line 1: why"),
        ([{"id": "0" * 16, "verdict": verdict} for verdict in ("fair", "fair", "wrong")], "line 3: an earlier line"),
    ],
)
def test_faulty_readings_are_one_plain_line_before_any_call(command, tmp_path, model_server, lines, cause):
    path = tmp_path / "readings.jsonl"
    if lines:
        write_lines(path, lines)
    status, _, complaint = command("eval", "--data", write_folder(tmp_path / "graded"), "--readings", path)
    assert (status, complaint.count("\n"), model_server.requests) == (2, 1, [])
    assert cause in complaint
    assert "private" not in complaint


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--criticisms out.json", "need --data"),
        ("--readings in.jsonl", "need --data"),
        ("--data . --criticisms missing/out.json", "Can't write"),
        ("--data . --criticisms .", "is a folder"),
        ("--data . --criticisms in.jsonl --readings in.jsonl", "would overwrite the readings"),
    ],
)
def test_a_run_whose_file_would_be_lost_makes_no_call(command, tmp_path, monkeypatch, model_server, arguments, cause):
    monkeypatch.chdir(write_folder(tmp_path / "graded"))
    status, _, complaint = command("eval", *arguments.split())
    assert (status, model_server.requests) == (2, [])
    assert cause in complaint
