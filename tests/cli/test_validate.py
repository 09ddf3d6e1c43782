import json

import pytest

from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from analysis.engine.validation import named_rubric
from rubric_site.cli import main
from tests.support.needs import PROJECT_DIR
from tests.support.rework import MOVES, TURNS, ScriptedJudge, with_hindsight
from tests.support.sessions import make_session

PRIMARY_EVIDENCE = {
    "coupling_balance": "classified edges",
    "dependency_graph_health": "an import graph",
    "change_locality": "change history",
    "cohesion_modularity": "size and duplication figures",
    "boundary_integrity": "enforced boundaries",
}
SOUND = {"value": 70, "band": "serviceable", "confidence": "high"}
CITED = {"evidence_refs": [{"ref": "src/app.py:12", "quote": "import web"}], "primary_evidence": "present"}


def scorecard(**changes):
    dimensions = [{"dimension": key, **SOUND, **CITED, **changes.get(key, {})} for key in PRIMARY_EVIDENCE]
    return {"rubric": "architecture", "dimensions": [*dimensions, {"dimension": "analysis_confidence", **SOUND}]}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "card.json"


@pytest.fixture
def breaches(file, capsys):
    def breaches(card, *options):
        file.write_text(json.dumps(card))
        status = main(["validate", str(file), "--json", *options])
        found = [it for result in json.loads(capsys.readouterr().out)["scorecards"] for it in result["breaches"]]
        assert status == (1 if found else 0)
        return [(it["dimension"], it["rule"]) for it in found]

    return breaches


@pytest.fixture
def reports(capsys):
    main(["score", str(PROJECT_DIR / "static/upload/example.txt"), "--json"])
    return json.loads(capsys.readouterr().out)


def test_the_architecture_rubric_names_its_primary_evidence():
    rubric = named_rubric("architecture")
    assert {it.key: it.primary_evidence for it in rubric.dimensions} == PRIMARY_EVIDENCE | {"analysis_confidence": ""}
    assert rubric.meta_dimension == "analysis_confidence"


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        ({}, []),
        ({"value": 60, "band": "mixed", "confidence": "low", "primary_evidence": "stale"}, []),
        ({"value": None, "band": None, "confidence": None, "evidence_refs": [], "primary_evidence": "missing"}, []),
        ({"value": 81}, ["band_holds_value"]),
        ({"value": 60.5, "band": "mixed"}, ["band_holds_value"]),
        ({"band": "superb"}, ["band_and_confidence"]),
        ({"evidence_refs": []}, ["evidence_required"]),
        ({"evidence_refs": [{}, " ", {"ref": ""}]}, ["evidence_required"]),
        ({"value": 61, "confidence": "low"}, ["low_confidence_cap"]),
        ({"primary_evidence": "missing"}, ["thin_evidence_needs_low_confidence"]),
        ({"primary_evidence": "partial", "confidence": "medium"}, ["thin_evidence_needs_low_confidence"]),
        ({"primary_evidence": "stale"}, ["thin_evidence_needs_low_confidence"]),
        ({"value": None}, ["gap_is_blank"]),
        ({"value": True}, ["well_formed"]),
        ({"value": "70", "evidence_refs": None}, ["well_formed", "evidence_required"]),
        ({"confidence": "sure", "value": 5}, ["well_formed", "band_holds_value"]),
        ({"band": ["mixed"], "primary_evidence": "old"}, ["well_formed", "well_formed"]),
    ],
)
def test_each_rule(breaches, change, rules):
    assert breaches(scorecard(change_locality=change)) == [("change_locality", rule) for rule in rules]


def test_every_breach_is_listed(file, capsys):
    card = scorecard(
        coupling_balance={"value": 95, "confidence": "low", "evidence_refs": []},
        change_locality={"dimension": "vibes"},
        boundary_integrity={"band": "superb", "primary_evidence": "stale"},
    )
    file.write_text(json.dumps(card | {"dimensions": [*card["dimensions"], card["dimensions"][1], 7]}))
    assert main(["validate", str(file)]) == 1
    heading, *lines = capsys.readouterr().out.splitlines()
    assert (heading, len(lines)) == (f"{file}: 9 breaches of architecture 0.1.0", 9)
    assert lines[0] == "  coupling_balance: the value 95 is outside the band serviceable (61-80). [band_holds_value]"


def test_the_meta_dimension_may_stand_beside_the_list_but_no_other_may_be_left_out(breaches):
    card = scorecard()
    assert breaches(card | {"analysis_confidence": 80, "dimensions": card["dimensions"][:-1]}) == []
    card |= {"switched_off": ["coupling_balance"], "dimensions": card["dimensions"][1:]}
    assert breaches(card) == [(None, "each_dimension_once")]


def test_our_own_reports_pass_alone_or_wrapped_and_fail_once_changed(breaches, reports):
    (report,) = reports["reports"]
    assert breaches({"reports": [{"error": "Too little."}, report]}) == breaches(report) == []
    assert breaches({"status": "done", "report": report}) == []
    report["dimensions"][0] |= {"value": 100, "band": "poor", "primary_evidence": "stale", "confidence": "high"}
    assert {"band_holds_value", "thin_evidence_needs_low_confidence"} <= {rule for _, rule in breaches(reports)}


def scripted_report(judge, version=None):
    return score_session(make_session(*TURNS), judge, load_rubric(version=version)).model_dump(mode="json")


def test_a_report_of_the_first_rubric_passes_but_may_have_no_moves(breaches):
    report = scripted_report(ScriptedJudge(moves=()), "0.1.0")
    assert breaches({name: value for name, value in report.items() if name not in ("moves", "rework")}) == []
    assert breaches(report) == []
    assert breaches(report | {"moves": [{"turn": 1, "move": "task"}]}) == [(None, "moves_are_sound")]


@pytest.mark.parametrize("moves", [MOVES, (*MOVES[:3], None, "task"), (*MOVES[:3], None, None)])
def test_moves_and_rework_pass_however_much_the_judge_was_shown(breaches, moves):
    assert breaches(scripted_report(with_hindsight(moves=moves))) == []


@pytest.mark.parametrize(
    ("field", "position", "change", "rules"),
    [
        ("moves", 1, {"remark": "A field of someone's own."}, []),
        ("moves", 1, {"move": "sulk"}, ["moves_are_sound"]),
        ("moves", 1, {"back_to": None}, ["moves_are_sound"]),
        ("moves", 1, {"back_to": 2}, ["moves_are_sound"]),
        ("moves", 1, {"back_to": -1}, ["moves_are_sound"]),
        ("moves", 3, {"back_to": 1}, ["moves_are_sound"]),
        ("moves", 3, {"turn": 3}, ["moves_are_sound"]),
        ("moves", 0, {"turn": 0}, ["moves_are_sound"]),
        ("moves", 0, {"turn": True}, ["well_formed"]),
        ("moves", 0, {"move": ["task"]}, ["well_formed"]),
        ("rework", 0, {"ask": 2}, ["rework_follows_moves"]),
        ("rework", 0, {"turns": [2]}, ["rework_follows_moves"]),
        ("rework", 0, {"good_turns": [4]}, ["rework_follows_moves"]),
        ("rework", 0, {"ending": "session_ended"}, ["rework_follows_moves"]),
        ("rework", 1, {"ending": "moved_on"}, ["rework_follows_moves"]),
        ("rework", 0, {"ending": "solved"}, ["well_formed"]),
    ],
)
def test_each_rule_on_moves(breaches, field, position, change, rules):
    report = scripted_report(with_hindsight())
    report[field][position] |= change
    assert breaches(report) == [(None, rule) for rule in rules]


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"omitted_turns": [3]}, "moves_are_sound"),
        ({"moves": 7}, "well_formed"),
        ({"rework": []}, "rework_follows_moves"),
    ],
)
def test_moves_must_fit_the_rest_of_the_report(breaches, change, rule):
    assert breaches(scripted_report(with_hindsight()) | change) == [(None, rule)]


def test_a_report_names_the_rules_that_each_dimension_was_held_to(reports):
    checked = {score["dimension"]: set(score["rules_checked"]) for score in reports["reports"][0]["dimensions"]}
    assert {"band_holds_value", "evidence_required", "low_confidence_cap", "quotes_occur"} <= checked["specificity"]
    assert [key for key, rules in checked.items() if "fewest_turns" in rules] == ["iteration"]


def test_a_rubric_file_chooses_the_rules(breaches, tmp_path):
    rubric = tmp_path / "own.yaml"
    card = {"dimensions": [{"dimension": "a", "value": 20, "band": "all", "confidence": "low"}]}
    for rules, found in (("{}", []), ("{band_holds_value: true}", [("a", "band_holds_value")])):
        rubric.write_text(
            f"name: own\nbands: [{{key: all, low: 0, high: 9, anchor: Any}}]\ndimensions: [{{key: a}}]\nrules: {rules}"
        )
        assert breaches(card, "--rubric", str(rubric)) == found


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"# Notes",
        b"[]",
        b"7",
        b"[[[]]]",
        b"[" * 100_000,
        b"\xff\x00\xfe",
        b'{"a": 1}',
        b'{"reports": [{"error": "x"}]}',
        b'{"dimensions": []}',
        b'{"rubric": "../session", "dimensions": []}',
        b'{"rubric": "session", "rubric_version": 9, "dimensions": []}',
    ],
    ids=range(12),
)
def test_what_is_no_scorecard_gets_one_line(file, capsys, content):
    file.write_bytes(content)
    assert main(["validate", str(file)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
