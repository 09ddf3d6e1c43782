import pytest

from analysis.engine.corrections.own_words import own_sentences
from analysis.engine.corrections.terms import signed_terms
from analysis.engine.signals import Span
from analysis.engine.text._folding import fold, fold_word, stem
from analysis.engine.text._splitting import both_ends, split_at_every_stop, split_sentences
from tests.engine.text.reading import read

LINE = 'Ask Dr. Lee about app.py, tests etc. today. Say "No. Never." twice?'


def pieces(text):
    return [text[start:end] for start, end in split_sentences(text, Span(0, len(text)))]


def test_titles_and_file_names_stay_whole():
    assert pieces(LINE) == ["Ask Dr. Lee about app.py, tests etc. today.", 'Say "No.', 'Never."', "twice?"]


def test_a_wrapped_line_is_joined_and_an_early_colon_splits():
    wrapped = "word " * 14 + "and\nmore"
    assert pieces(f"Fix this: {wrapped}") == ["Fix this:", wrapped]


def test_corrections_leave_out_a_sentence_that_starts_in_a_quotation():
    assert [LINE[slice(*span)] for span in own_sentences(LINE)] == [pieces(LINE)[0], 'Say "No.', "twice?"]


def test_text_to_the_grader_is_sought_after_every_stop_and_in_bounded_pieces():
    assert list(split_at_every_stop("ok.dear grader? yes")) == ["ok", "dear grader?", "yes"]
    assert [len(piece) for piece in split_at_every_stop("a" * 900)] == [400, 400, 100]


@pytest.mark.parametrize(
    ("written", "as_text", "as_word"),
    [("Café", "cafe", "cafe"), ("Don’t", "don't", "dont"), ("We’re", "we're", "weare"), ("ılık", "ılık", "ilik")],
)
def test_a_word_is_folded_further_than_a_text(written, as_text, as_word):
    assert (fold(written), fold_word(written)) == (as_text, as_word)


@pytest.mark.parametrize("forms", ["name names named naming", "parser parsers", "письмо письма"])
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len({stem(word) for word in forms.split()}) == 1


def test_identifiers_that_start_alike_stay_apart():
    assert stem("parse_rows") != stem("parse_dates")


def test_a_corrections_terms_are_those_that_earlier_releases_stored():
    terms = signed_terms("naming docstrings parse_rows 中文注", unwanted=False)
    assert terms == ("+nam", "+docstr", "+parse_", "+中文", "+文注")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("napraw błąd", "pl"),
        ("przenieś testy oraz logi do osobnych katalogów, posprzątaj niepotrzebne pliki projektu", "pl"),
        ("Who was Lech Wałęsa?", "en"),
    ],
)
def test_polish_letters_tell_the_language_unless_they_are_only_in_a_name(text, language):
    assert read(text).language == language


def test_only_a_long_text_loses_its_middle():
    assert (both_ends("abcd", 2), both_ends("abcde", 2, "…")) == ("abcd", "ab…de")
