"""Where the ways to split, fold and stem differ. Merging two of them changes what one of these tests holds."""

import pytest

from analysis.engine.signals import Span
from analysis.engine.text._folding import fold, fold_word, long_word_stems, stem, stems_without_endings
from analysis.engine.text._splitting import both_ends, split_at_every_stop, split_outside_quotations, split_sentences

LINE = 'Ask Dr. Lee about app.py. Say "No. Never." twice?'


def pieces(split, text):
    return [text[start:end] for start, end in split(text, Span(0, len(text)))]


def test_the_judge_keeps_titles_and_file_names_whole():
    assert pieces(split_sentences, LINE) == ["Ask Dr. Lee about app.py.", 'Say "No.', 'Never."', "twice?"]


def test_the_judge_joins_a_wrapped_line_and_splits_after_an_early_colon():
    wrapped = "word " * 14 + "and\nmore"
    assert pieces(split_sentences, f"Fix this: {wrapped}") == ["Fix this:", wrapped]


def test_corrections_leave_out_a_sentence_that_starts_in_a_quotation():
    assert pieces(split_outside_quotations, LINE) == ["Ask Dr.", "Lee about app.py.", 'Say "No.']


def test_text_to_the_grader_is_sought_after_every_stop_and_in_bounded_pieces():
    assert list(split_at_every_stop("ok.dear grader? yes")) == ["ok", "dear grader?", "yes"]
    assert [len(piece) for piece in split_at_every_stop("a" * 900)] == [400, 400, 100]


@pytest.mark.parametrize(
    ("written", "as_text", "as_word"),
    [("Café", "cafe", "cafe"), ("Don’t", "don't", "dont"), ("We’re", "we're", "weare"), ("ılık", "ılık", "ilik")],
)
def test_a_word_is_folded_further_than_a_text(written, as_text, as_word):
    assert (fold(written), fold_word(written)) == (as_text, as_word)


def test_each_stemmer_cuts_in_its_own_place():
    assert [stem(word) for word in ("named", "naming", "parse_rows")] == ["named", "namin", "parse_rows"]
    assert [stems_without_endings(word) for word in ("named", "naming", "用中文")] == [
        ["nam"],
        ["nam"],
        ["用中", "中文"],
    ]
    assert long_word_stems("The Parsers") == long_word_stems("a parse") != long_word_stems("The")


def test_only_a_long_text_loses_its_middle():
    assert (both_ends("abcd", 2), both_ends("abcde", 2, "…")) == ("abcd", "ab…de")
