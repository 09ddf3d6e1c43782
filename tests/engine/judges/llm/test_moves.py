import pytest

from analysis.engine.judges.configured import configured_judge
from analysis.engine.judges.llm.prompt import instructions
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from tests.support.model_server import Reply, turns_sent
from tests.support.sessions import make_session

TURNS = ("Write a script that renames my photos.", "I'm on Windows.", "still broken", "Thanks.")
SOUND = [(1, "task", None), (2, "late_fact", 1), (3, "retry", 1), (4, "social", None)]


def score(turns=TURNS, rubric=None):
    return score_session(make_session(*turns), configured_judge(), rubric)


def stating(moves):
    stated = [dict(zip(("turn", "move", "back_to"), move, strict=False)) for move in moves]
    return Reply(edit=lambda answer: answer.update(moves=stated))


def moves_of(report):
    return [(move.turn, move.move, move.back_to) for move in report.moves]


def test_moves_are_asked_for_first_and_come_from_the_rubric(model_server):
    score()
    fields = model_server.requests[0]["response_format"]["json_schema"]["schema"]["properties"]
    assert list(fields) == ["moves", "dimensions", "archetype", "weakest_turns", "better"]
    assert fields["moves"]["items"]["properties"]["move"]["enum"] == [kind.key for kind in load_rubric().moves]
    assert "anyOf" not in str([fields["moves"], fields["better"]])


@pytest.mark.parametrize("terse", [False, True])
def test_either_form_of_the_instructions_has_every_principle_move_and_check(terse):
    rubric = load_rubric()
    checks = [check for dimension in rubric.dimensions for check in dimension.checks]
    wanted = [*rubric.principles, *(kind.meaning for kind in rubric.moves), *checks]
    assert [words for words in wanted if words not in instructions(rubric, terse=terse)] == []


@pytest.mark.parametrize(
    "moves",
    [
        SOUND,
        SOUND[::-1],
        SOUND * 2,
        [(3, "build", 0), *SOUND, (2, "build", 0)],
        [(0, "task", 0), *SOUND, (9, "retry", 1)],
        [(1, "task", 0), *SOUND[1:3], (4, "social", 3)],
        [(1, "task"), *SOUND[1:]],
        [*SOUND[:2], (3, "retry", 2), SOUND[3]],
    ],
    ids=["sound", "unsorted", "twice", "two moves", "not shown", "needless back_to", "no back_to", "back to rework"],
)
def test_a_slip_that_loses_no_meaning_costs_no_call(model_server, moves):
    model_server.script(stating(moves))
    report = score()
    assert (moves_of(report), report.usage.calls) == (SOUND, 1)
    assert [(stretch.ask, stretch.turns, stretch.ending) for stretch in report.rework] == [(1, (2, 3), "moved_on")]


@pytest.mark.parametrize("move", [("retry", 0), ("retry", 3), ("retry", 4), ("retry", -1), ("sulk", 0)])
def test_an_unknown_move_or_rework_with_no_earlier_ask_is_sent_back(model_server, move):
    model_server.script(stating([*SOUND[:2], (3, *move), SOUND[3]]), stating(SOUND))
    assert moves_of(score()) == SOUND
    assert "- moves" in model_server.requests[1]["messages"][-1]["content"]


def test_a_first_turn_that_is_called_rework_has_no_move_but_can_be_gone_back_to(model_server):
    model_server.script(stating([(1, "error_report", 0), *SOUND[1:]]))
    assert moves_of(score()) == SOUND[1:]


@pytest.mark.parametrize("back_to", [0, 30])
def test_rework_whose_ask_was_left_out_is_pinned_on_no_other_turn(model_server, monkeypatch, back_to):
    monkeypatch.setenv("RUBRIC_OUTPUT_TOKENS", "1400")
    model_server.script(stating([(97, "retry", back_to), (98, "retry", 97), (99, "task", 0), (100, "retry", 99)]))
    report = score([f"Do step {number}." for number in range(1, 101)])
    assert {30, 97, 98} & set(turns_sent(model_server.requests[0])) == {97, 98}
    assert (moves_of(report), report.usage.calls) == ([(99, "task", None), (100, "retry", 99)], 1)


@pytest.mark.parametrize(
    "edit",
    [lambda answer: (answer.pop("moves"), answer.pop("better")), lambda answer: answer.update(moves=None, better=None)],
    ids=["left out", "null"],
)
def test_an_answer_with_no_moves_and_no_better_turn_gives_a_report(model_server, edit):
    model_server.script(Reply(edit=edit))
    report = score()
    assert (report.moves, report.rework, report.next_step.better, report.usage.calls) == ((), (), None, 1)


def test_a_rubric_without_moves_neither_asks_for_them_nor_keeps_them(model_server):
    model_server.script(stating(SOUND))
    report = score(rubric=load_rubric("session", "0.1.0"))
    fields = model_server.requests[0]["response_format"]["json_schema"]["schema"]["properties"]
    assert (list(fields), report.moves) == (["dimensions", "archetype", "weakest_turns"], ())
    assert "For something missing, quote the turn that needed it." in model_server.sent_text
