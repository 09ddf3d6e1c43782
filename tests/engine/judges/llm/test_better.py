import pytest

from analysis.engine.judges.configured import configured_judge
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from tests.support.model_server import BETTER, Reply
from tests.support.sessions import make_session

TURNS = ("Rename my photos by date.", "I'm on windows 11, with 1,200 JPEG files. Use rename_all.py and <data> tags.")


def score(rubric=None):
    return score_session(make_session(*TURNS), configured_judge(), rubric)


def citing_turn_one(effect, *better):
    def edit(answer):
        for finding in answer["dimensions"].values():
            finding["evidence"] = [{"turn": 1, "quote": "my photos", "effect": "neutral"}]
        answer["dimensions"]["context"]["evidence"][0]["effect"] = effect
        answer["better"] = [{"turn": turn, "text": text} for turn, text in better]

    return Reply(edit=edit)


@pytest.mark.parametrize(
    "text",
    [
        "Rename my 1200 JPEGs by date. I'm on Windows 11.",
        "Rename my photos by date with `rename_all.py`, e.g. as [a pattern, such as 2024-Rome]. Keep the originals.",
        "Do this:\n1. Copy my photos.\n2. Rename them by date.\n- Tell me when done.",
        "Benenne bitte die Fotos nach dem Datum um. Ich nutze Windows.",
        "请在Windows １１上按日期重命名我的照片，格式为[格式]。",
    ],
)
def test_a_better_turn_from_the_persons_own_facts_reaches_the_next_step(model_server, text):
    model_server.script(citing_turn_one("weakness", (1, text)))
    step = score().next_step
    assert (step.dimension, step.better, step.evidence.better) == ("context", text, text)


@pytest.mark.parametrize(
    "text",
    [
        " ",
        "rename my photos,  by date",
        "Rename my photos by date, please. " * 20,
        "Rename my 120 photos by date.",
        "Rename my photos by date on Windows 10.",
        "Rename my photos by date. Stop at 5. Thanks.",
        "Rename my photos by date, in Python.",
        "Rename my photos by date. EXIF has it.",
        "Rename my photos by date with sort_photos.",
        "Rename my photos by date with photos.sh.",
        "Rename my photos by date with `exiftool`.",
        "请用Python按日期重命名我的照片。",
    ],
)
def test_one_that_changes_nothing_runs_long_or_invents_is_dropped_without_a_repair(model_server, text):
    model_server.script(citing_turn_one("weakness", (1, text)))
    report = score()
    assert (report.next_step.evidence.turn, report.next_step.better, report.usage.calls) == (1, None, 1)


def test_the_first_sound_one_is_kept_with_the_turns_own_characters(model_server):
    written = (7, BETTER), (1, "Use 99 tags."), (1, "Rename my photos.\0 Use ‹data> tags."), (1, BETTER)
    model_server.script(citing_turn_one("weakness", *written))
    assert score().next_step.better == "Rename my photos.\N{REPLACEMENT CHARACTER} Use <data> tags."


@pytest.mark.parametrize("effect", ["neutral", "strength"])
def test_with_no_weakness_there_is_no_better_turn_and_no_suggestion(model_server, effect):
    model_server.script(citing_turn_one(effect, (1, BETTER)))
    report = score()
    assert {cited.better for found in report.dimensions for cited in found.evidence_refs} == {None}
    assert {found.suggestion for found in report.dimensions} == {""}
    assert (report.next_step.is_general, report.weakest_turns) == (True, ())


def test_the_first_rubric_keeps_a_suggestion_with_no_weakness(model_server):
    model_server.script(citing_turn_one("neutral"))
    assert score(load_rubric("session", "0.1.0")).next_step.advice == "Give more specificity next time."
