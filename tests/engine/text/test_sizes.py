import pytest

from tests.engine.text.reading import sentences


def sizes(text):
    return [text[slice(*span)] for sentence in sentences(text) for span in sentence.cues.get("length", ())]


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Describe the harbour in 100 words.", "100 words"),
        ("Limit it to 2-3 sentences.", "3 sentences"),
        ("Write a 200-word story about a fox.", "200-word"),
        ("I need 1,500 words on tides.", "500 words"),
        ("Max: 80", "Max: 80"),
        ("Name three rivers.", "Name three"),
        ("Create 4 flashcards on verbs.", "4"),
        ("Add 2 more riddles.", "2"),
        ("Write a toast for my sister that takes about 3 minutes aloud.", "3 minutes aloud"),
        ("请写3个笑话", "3"),
        ("Escribe 5 adivinanzas sobre el mar.", "5"),
    ],
)
def test_a_size_that_is_asked_for_is_found(text, size):
    assert size in sizes(text)


@pytest.mark.parametrize(
    "text",
    [
        "The lock is never freed (store.go:187-192).",
        "See parse.py:41 lines are skipped there.",
        "Why does line 12 page through everything?",
        "Look at this part\n41\n42\nlines are dropped here",
        "why is this slow\n12    lines come from the cache",
        "why is 12 lines = read() slow?",
        "Read 4 files",
        "Round 3: Lions against Bears",
        "State 2 is never reached.",
        "add 2 to the total",
        "Should it return 0 for an empty cart?",
        "Her pulse is 110/min, so what is the cause?",
        "The league table of 24/25 week six is empty.",
        "She had surgery on her left knee and then had a fall 1 week into her recovery.",
        "What about those 5 items?",
        "把13.5万减去695",
    ],
)
def test_a_line_number_a_label_or_a_reading_is_no_size(text):
    assert sizes(text) == []
