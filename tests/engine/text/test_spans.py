"""Whatever may be quoted holds words, and holds them whole."""

import pytest

from tests.engine.text.reading import read, sentences

CODE = "rows = load(path)\ntotal = sum(rows)"


def pastes(text):
    return [text[slice(*block.span)] for block in read(text).material]


@pytest.mark.parametrize("rule", ["------", "======", "______", "* * *", "──────", "..........", "|", "```\n```"])
def test_wordless_text_is_neither_a_sentence_nor_material(rule):
    text = f"Plan a picnic for six.\n{rule}\nTwo guests are vegan."
    assert [text[slice(*sentence.span)] for sentence in sentences(text)] == text.split(f"\n{rule}\n")
    assert pastes(text) == pastes(rule) == sentences(rule) == []


@pytest.mark.parametrize("paste", [f"{CODE}\n------\n{CODE}", "```\nKeyError: 'price'\n```"])
def test_a_rule_or_a_fence_within_a_paste_belongs_to_it(paste):
    assert pastes(f"Why does this fail?\n{paste}") == [paste]


def test_a_paste_does_not_open_with_the_rule_above_it():
    assert pastes(f"Why does this fail?\n======\n{CODE}") == [CODE]


@pytest.mark.parametrize("shift", range(1, 8))
@pytest.mark.parametrize("joint", [". ", " ", ","])
def test_very_long_prose_is_cut_between_words(joint, shift):
    text = "x" * shift + " " + joint.join(["Please describe harbour lighthouses"] * 250)
    turn = read(text)
    assert turn.material
    for part in (*sentences(text), *turn.material):
        assert not any(text[edge - 1 : edge + 1].isalpha() for edge in part.span if 0 < edge < len(text))
        assert text[slice(*part.span)] == text[slice(*part.span)].strip()


def test_very_long_prose_is_cut_between_sentences_where_it_has_them():
    text = "Please describe the lighthouses. " * 250
    assert {text[slice(*sentence.span)] for sentence in sentences(text)} == {"Please describe the lighthouses."}
