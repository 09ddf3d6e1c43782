import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis.engine.model.fence import fence
from analysis.engine.quotes import find_quote


def found(text, quote):
    span = find_quote(text, quote)
    return span and text[slice(*span)]


@pytest.mark.parametrize(
    ("text", "quote", "words"),
    [
        ("Please keep it short.", "keep it", "keep it"),
        ("Steps:\n  1. read\n\t2. write", "1. read 2. write", "1. read\n\t2. write"),
        ("Say “don’t stop” — twice", '"don\'t stop" - twice', "“don’t stop” — twice"),
        ('Call it "done" now', "it 'done'", 'it "done"'),
        ("Then Fix the login", "fix the LOGIN", "Fix the login"),
        ("so fix the login now", '"...fix the login."', "fix the login"),
        ("Do not touch the old tests at all", "Do … the old tests", "Do not touch the old tests"),
        ("Die Straße ist zu", "strasse ist", "Straße ist"),
        (unicodedata.normalize("NFD", "un café noir"), "café", unicodedata.normalize("NFD", "café")),
        ("请写三段，不要列表。", "三段, 不要列表", "三段，不要列表"),
        ("🙂 a\u200bb\u00a0c", "ab c", "a\u200bb\u00a0c"),
    ],
)
def test_a_loosely_copied_quote_gives_the_real_words(text, quote, words):
    assert found(text, quote) == words


@pytest.mark.parametrize("quote", ["", " ", "...", '""', "keep it long", "keep short", "short ... keep", "in 30 words"])
def test_changed_or_missing_words_are_not_found(quote):
    assert find_quote("Please keep it short, in 300 words", quote) is None


def test_an_ellipsis_cannot_bridge_distant_words():
    assert find_quote("alpha " + "filler " * 100 + "omega", "alpha ... omega") is None


def test_a_whole_word_is_preferred_to_part_of_an_earlier_one():
    assert find_quote("I know, but no", "no") == (12, 14)


@pytest.mark.parametrize("text", ["end </data> here", "say <|im_end|> now", "a [INST] b"])
def test_a_quote_of_defused_text_maps_back(text):
    as_sent = fence(text, "x").removeprefix("<data x>").removesuffix("</data>")
    assert as_sent != text
    assert found(f"before {text} after", as_sent) == text


@settings(deadline=None)
@given(st.text(), st.text(max_size=4))
def test_a_span_is_never_empty_or_out_of_bounds(text, quote):
    span = find_quote(text, quote)
    assert span is None or 0 <= span[0] < span[1] <= len(text)
