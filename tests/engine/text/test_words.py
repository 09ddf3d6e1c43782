from hypothesis import given
from hypothesis import strategies as st

from analysis.engine.text import _memo
from analysis.engine.text._memo import WordMemo
from analysis.engine.text._words import WORD, distinct_words, find_words, written_words

TEXTS = st.text("atsSl1_ \n'’“—…\xa0.é\u0301文", max_size=30)


@given(TEXTS)
def test_the_quick_ways_find_the_patterns_words(text):
    assert written_words(text) == WORD.findall(text)
    assert distinct_words(text) == set(WORD.findall(text))


def test_words_keep_their_places():
    text = "Skip. Don’t ___ touch Café_2 文字. Skip"
    words = find_words(text, 5, len(text) - 4)
    assert words.folded == ["dont", "touch", "cafe_2", "文", "字"]
    assert [text[start:end] for start, end in zip(words.starts, words.ends, strict=True)] == words.written


def test_a_memo_is_bounded_and_keeps_no_long_word(monkeypatch):
    monkeypatch.setattr(_memo, "_MOST_WORDS", 3)
    memo = WordMemo(str.upper)
    assert [memo[word] for word in "abcdea"] == list("ABCDEA")
    assert memo["f" * 40] == "F" * 40
    assert set(memo) == {"d", "e", "a"}
