import pytest

from analysis.engine.rewriting.diff import word_diff


def of_kind(runs, kind):
    return [run.text for run in runs if run.kind == kind]


def test_whole_words_are_marked_and_each_blank_stands_alone():
    diff = word_diff("make the output nicer", "make the table narrow [blank: how wide?] [blank: why?]")
    assert of_kind(diff.before, "removed") == ["output nicer"]
    assert of_kind(diff.after, "added") == ["table narrow"]
    assert of_kind(diff.after, "blank") == ["[blank: how wide?]", "[blank: why?]"]


def test_text_without_spaces_is_compared_by_character():
    assert of_kind(word_diff("写一首诗", "写一首关于秋天的诗").after, "added") == ["关于秋天的"]


@pytest.mark.parametrize(
    "text", ["  a\tb\n\n c ", "don't 👩‍👩‍👧 e\u0301", "नमस्ते दुनिया", "a[i] = <b>&amp;", "\u200d\u00a0_"]
)
def test_each_side_joins_up_to_its_text(text):
    diff = word_diff(text, f"new {text[::-1]}")
    assert "".join(run.text for run in diff.before) == text
    assert "".join(run.text for run in diff.after) == f"new {text[::-1]}"
