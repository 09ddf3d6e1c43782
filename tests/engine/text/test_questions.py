import pytest

from tests.engine.text.reading import sentences


@pytest.mark.parametrize(
    "text",
    [
        "can you commit?",
        "Could you please rename the helper to load_rows?",
        "Show me how to add it to the project",
        "list the places, where the flag is read",
        "Find out how many tickets are still open.",
        "let's take the second, which needs no migration",
        "Should be shown only after login",
        "yes merge, will test tomorrow",
        "Open https://example.com/stats?season=24 and copy the table",
        "Replace the check with user?.name",
        'Add a dialog that says "Discard the draft?"',
        "Напиши рассказ о коте, который не знает, где его дом",
    ],
)
def test_an_order_is_an_ask_and_no_question(text):
    [sentence] = sentences(text)
    assert (sentence.is_ask, sentence.is_question, sentence.has("question")) == (True, False, False)


@pytest.mark.parametrize(
    "text", ["did not help", "Mara, who keeps bees, is my neighbour.", "`setup.cfg` does not exist"]
)
def test_a_statement_with_a_questions_word_asks_nothing(text):
    assert not any(sentence.is_ask for sentence in sentences(text))


@pytest.mark.parametrize(
    "text",
    [
        "how to drop a column in pandas",
        "in python, what is a tuple",
        "also should we group the runs",
        "it worked before, is it the cache",
        "did Napoleon reach Moscow",
        "which of these is faster",
        "sort a dict by value, how do i do that",
        "Can you explain why the sky is blue?",
        "Can you swim in the Dead Sea in winter, and how cold is it?",
        "Use a queue here?",
        "¿Dónde queda Quito",
        "用python怎么读文件",
    ],
)
def test_a_question_is_one_with_or_without_its_mark(text):
    [sentence] = sentences(text)
    assert sentence.is_question
