import shutil
from dataclasses import replace

import pytest
import yaml

from analysis.engine import rubric as rubrics
from analysis.engine import scoring
from analysis.engine.errors import JudgeFailedError
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.judges.configured import configured_judge
from analysis.engine.percentiles import PercentileTable, Scores, local_folder
from analysis.engine.redaction.turn import apply_cuts
from analysis.engine.rejudging import judge_afresh, score_of
from analysis.engine.scoring import score_session
from tests.support.model_server import Reply, turns_sent
from tests.support.sessions import make_session

RUBRIC = rubrics.load_rubric()
KEYS = [dimension.key for dimension in RUBRIC.dimensions]
SESSION = make_session("List five rivers in Peru for my geography class.", "no", "Mail ana@example.org the list.")


def rejudged(session, report, dimension, judge, faulty=None):
    faulty = score_of(report.dimensions, dimension).evidence_refs if faulty is None else faulty
    return judge_afresh(session, report, dimension, faulty, judge).applied_to(report, {})


def giving(value, weakest=(), **changes):
    """A reply with this value for every dimension."""

    def edit(verdict):
        evidence = [{"turn": 1, "quote": "List five rivers", "effect": "strength"}]
        for finding in verdict["dimensions"].values():
            finding.update({"value": value, "band": RUBRIC.band_for(value).key, "evidence": evidence, **changes})
        verdict.update(weakest_turns=list(weakest), archetype={**verdict["archetype"], "reason": "A new reason."})

    return Reply(edit=edit)


def faulting(key, turn, quote, better="", **fields):
    """A reply with this one weakness."""

    def edit(verdict):
        for finding in verdict["dimensions"].values():
            finding["evidence"] = [{"turn": 3, "quote": "the list", "effect": "neutral"}]
        verdict["dimensions"][key]["evidence"] = [{"turn": turn, "quote": quote, "effect": "weakness"}]
        verdict.update(weakest_turns=[turn], better=[{"turn": turn, "text": better}], **fields)

    return Reply(edit=edit)


@pytest.fixture
def judge(model_server):
    return configured_judge()


def test_one_dimension_changes_and_the_totals_follow(judge, model_server):
    before = score_session(SESSION, judge)
    model_server.script(giving(90))
    after = rejudged(SESSION, before, "context", judge)

    changed = [new.dimension for old, new in zip(before.dimensions, after.dimensions, strict=True) if old != new]
    assert changed == ["context"]
    share = RUBRIC.dimension("context").weight / sum(dimension.weight for dimension in RUBRIC.dimensions)
    assert after.raw == pytest.approx(50 + 40 * share)
    assert after.score == RUBRIC.curve(after.raw)
    assert (after.archetype, after.weakest_turns) == (before.archetype, before.weakest_turns)
    assert after.hidden_spans == before.hidden_spans


@pytest.fixture
def newer_rubric(tmp_path, monkeypatch):
    """Calling it adds a version with another curve."""

    def publish():
        shutil.copytree(rubrics.RUBRICS_DIR, tmp_path / "rubrics")
        file = shutil.copytree(RUBRIC.folder, tmp_path / "rubrics/session/99.0.0") / "rubric.yaml"
        file.write_text(yaml.safe_dump(yaml.safe_load(file.read_bytes()) | {"version": "99.0.0", "curve_exponent": 3}))
        monkeypatch.setattr(rubrics, "RUBRICS_DIR", tmp_path / "rubrics")
        forget()

    def forget():
        rubrics.load_rubric.cache_clear()
        rubrics.rubric_versions.cache_clear()

    yield publish
    forget()


def test_the_reports_own_rubric_version_gives_the_score_and_percentile(
    judge, model_server, newer_rubric, tmp_path, monkeypatch
):
    monkeypatch.setenv("RUBRIC_DATA_DIR", str(tmp_path))
    local_folder().mkdir()
    for version, counts in ((RUBRIC.version, dict.fromkeys(range(100), 1)), ("99.0.0", {100: 100})):
        table = PercentileTable(
            rubric=RUBRIC.name,
            rubric_version=version,
            edition=1,
            date=RUBRIC.date,
            judge=judge.name,
            model=judge.model,
            judge_revision=judge.facts.revision,
            kinds={"chat": Scores(source="a test", counts=counts)},
        )
        (local_folder() / f"{version}.yaml").write_text(table.as_yaml())
    before = score_session(SESSION, judge)
    newer_rubric()
    assert score_session(SESSION, judge).rubric_version == "99.0.0"

    model_server.script(giving(100))
    after = rejudged(SESSION, before, "context", judge)

    assert (after.rubric_version, after.score) == (RUBRIC.version, RUBRIC.curve(after.raw))
    assert after.percentile == pytest.approx(after.score, abs=1)
    assert after.percentile > before.percentile


def test_another_judge_never_stands_in(judge):
    with pytest.raises(JudgeFailedError, match="made by the model test-model"):
        rejudged(SESSION, score_session(SESSION, judge), "context", BuiltinJudge())


def test_a_turn_leaves_the_weakest_with_its_last_weakness(judge, model_server):
    report = score_session(SESSION, judge)
    model_server.default = giving(70, weakest=[2])
    struck = {}
    for key in KEYS:
        assert report.weakest_turns == (3,)
        struck[key] = score_of(report.dimensions, key).evidence_refs
        report = judge_afresh(SESSION, report, key, struck[key], judge).applied_to(report, struck)
    assert report.weakest_turns == ()


def test_a_turn_joins_the_weakest_on_fresh_evidence(judge, model_server):
    before = score_session(SESSION, judge)
    model_server.script(giving(10, weakest=[2, 1], evidence=[{"turn": 2, "quote": "no", "effect": "weakness"}]))
    assert rejudged(SESSION, before, "context", judge).weakest_turns == (3, 2)


def test_a_turn_that_is_no_longer_faulted_makes_way_though_nothing_was_struck(judge, model_server):
    model_server.script(faulting("context", 1, "List five rivers"), faulting("context", 2, "no"))
    before = score_session(SESSION, judge)
    assert (before.weakest_turns, rejudged(SESSION, before, "context", judge, faulty=()).weakest_turns) == ((1,), (2,))


def test_the_moves_are_kept_and_the_next_step_follows_the_fresh_evidence(judge, model_server):
    model_server.script(faulting("context", 1, "List five rivers", better="List five rivers in Peru, for [what age]."))
    before = score_session(SESSION, judge)
    assert (before.next_step.better, before.rework[0].turns) == ("List five rivers in Peru, for [what age].", (2,))

    other_moves = [{"turn": turn, "move": "task", "back_to": 0} for turn in (1, 2, 3)]
    model_server.script(faulting("context", 2, "no", better="No, I need [what].", moves=other_moves), giving(70))
    after = rejudged(SESSION, before, "context", judge)
    assert (after.moves, after.rework) == (before.moves, before.rework)
    assert (after.next_step.evidence.turn, after.next_step.better) == (2, "No, I need [what].")

    step = rejudged(SESSION, after, "context", judge).next_step
    assert (step.is_general, step.evidence, step.better) == (True, None, None)
    assert step.advice == RUBRIC.dimension(step.dimension).advice


def test_another_dimensions_next_step_keeps_its_better_turn(judge, model_server):
    model_server.script(faulting("structure", 2, "no", better="No, I need [what]."), giving(70))
    before = score_session(SESSION, judge)
    assert rejudged(SESSION, before, "context", judge).next_step == before.next_step
    assert before.next_step.better == "No, I need [what]."


def test_a_faulty_quote_is_sent_under_todays_redaction(judge, model_server, monkeypatch):
    redact_session = scoring.redact_session

    def redact_nothing(session):
        pairs = zip(redact_session(session), session.turns, strict=True)
        return tuple(replace(turn, text=apply_cuts(original.text, ()), cuts=()) for turn, original in pairs)

    with monkeypatch.context() as earlier:
        earlier.setattr(scoring, "redact_session", redact_nothing)
        before = score_session(SESSION, judge)
    assert "ana@example.org" in score_of(before.dimensions, "context").evidence_refs[0].quote
    model_server.requests.clear()

    rejudged(SESSION, before, "context", judge)

    assert "ana@example.org" not in model_server.sent_text


def test_the_other_dimensions_survive_a_reading_that_was_shown_less(judge, model_server, monkeypatch):
    session = make_session(*(f"Step {number}: " + "sort the rivers by length. " * 30 for number in range(1, 61)))
    evidence = [{"turn": 20, "quote": "Step 20", "effect": "weakness"}]
    model_server.script(giving(30, evidence=evidence))
    before = score_session(session, judge)
    monkeypatch.setenv("RUBRIC_CONTEXT_TOKENS", "8000")

    after = rejudged(session, before, "context", configured_judge())

    assert 20 not in turns_sent(model_server.requests[-1])
    assert score_of(after.dimensions, "structure") == score_of(before.dimensions, "structure")


@pytest.mark.parametrize(
    "session",
    [SESSION, make_session("fix it"), make_session("What is the capital of Peru?", "thanks"), make_session("?", "!")],
)
@pytest.mark.parametrize("key", KEYS)
def test_the_built_in_judge_gives_a_value_without_any_of_its_citations(session, key):
    judge = BuiltinJudge()
    before = score_session(session, judge)
    if len(session.turns) < RUBRIC.dimension(key).fewest_turns:
        with pytest.raises(JudgeFailedError):
            rejudged(session, before, key, judge)
        return
    old, new = score_of(before.dimensions, key), score_of(rejudged(session, before, key, judge).dimensions, key)
    assert new.value is not None
    again = [b for a in old.evidence_refs for b in new.evidence_refs if a.effect == b.effect and a.overlaps(b)]
    has_other_words = len(session.turns) > 1
    assert again == [] if has_other_words else all(cited.effect == "neutral" for cited in again)
