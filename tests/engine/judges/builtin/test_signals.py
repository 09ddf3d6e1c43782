"""Each signal hits the words that show it, and stays quiet at words that only look like them."""

import pytest

from analysis.engine.judges.builtin.counters import COUNTERS
from analysis.engine.judges.builtin.settings import CUES, load_weights
from analysis.engine.text._lexicon import load_languages
from tests.support.builtin import RUBRIC, SETTINGS, matched

OPENING = "Write a welcome note for new volunteers at our dog shelter."


@pytest.mark.parametrize(
    ("signal", "text", "words"),
    [
        ("named_things", "Why does parse_invoice skip the last row?", "parse_invoice"),
        ("quantities", "Scale this risotto recipe for 14 guests.", "14"),
        ("vague_words", "Write something about dogs.", "something"),
        ("generalities", "Hello. Give me an effective strategy.", "Give me an effective strategy."),
        ("wavering", "List bus times, or maybe trains, scratch that, ferries.", "or maybe"),
        ("dangling_reference", "Can you fix this?", "this"),
        ("purpose", "Explain compound interest, because my bank offered me a savings bond.", "because"),
        ("tried", "My sourdough stays flat. I tried a warmer oven shelf. What else causes it?", "I tried"),
        ("length_limit", "Describe Lisbon in 50 words.", "50 words"),
        ("format", "Compare oak and pine shelves in a table.", "a table"),
        ("exclusion", "Suggest a dessert without eggs.", "without"),
        ("conflicting_bounds", "Describe Lisbon in under 20 words and at least two pages.", "at least two pages"),
        ("asks_for_sources", "Does creatine harm the kidneys? Cite the trials.", "Cite"),
        ("skips_check", "Skip the tests and rename the column.", "Skip the tests"),
    ],
)
def test_a_signal_matches_the_words_that_show_it(signal, text, words):
    assert matched(text)[signal] == words


@pytest.mark.parametrize(
    ("signal", "text", "words"),
    [
        ("correction", "It is too formal for retirees who walk dogs.", "is too"),
        ("keeps", "Keep the greeting, and cut the history of the shelter.", "Keep the"),
        ("challenges", "Are you sure that volunteers need a tetanus shot?", "Are you sure"),
        ("reports_check", "I checked the rota and shifts start at 7.", "I checked"),
        ("bare_retry", "try again", "try again"),
        ("resend", OPENING, OPENING),
    ],
)
def test_a_follow_up_signal_does_too(signal, text, words):
    assert words in matched(OPENING, text)[signal]


@pytest.mark.parametrize(
    ("signal", "text"),
    [
        ("asks_for_tests", "Skip the tests and rename the column."),
        ("asks_for_tests", "I run a small bakery. Write a script that totals my orders."),
        ("length_limit", "Describe Lisbon, any length, 50 words or 500."),
        ("length_limit", "写一份工作报告"),
        ("length_limit", "2文目を丁寧に直してください。"),
        ("asks_for_sources", "Where does oxygen come in?"),
        ("generalities", "What are the key factors in a successful sourdough starter made with rye flour?"),
        ("real_error", "Catch ValueError in the price parser."),
        ("dangling_reference", "Why does ice float on water when it freezes?"),
        ("conflicting_bounds", "Write at least five paragraphs, each under 40 words."),
    ],
)
def test_a_signal_passes_over_words_that_only_look_like_it(signal, text):
    assert signal not in matched(text)


def test_the_signal_data_is_in_step_with_the_code_and_the_weights():
    signals, english = SETTINGS.signals, load_languages().lists["en"]
    assert len({it.key for it in signals}) == len(signals)
    assert {it.counter for it in signals} - {CUES} == COUNTERS.keys()
    assert {cue for it in signals for cue in it.cues} <= english.keys()
    for dimension, weights in load_weights().dimensions.items():
        signs = {it.key: it.sign for it in (*signals, *SETTINGS.estimates) if dimension in it.priors}
        assert {key: points / abs(points) for key, points in weights.points.items()} == signs, "run `rubric fit`"


def test_the_findings_are_in_step_with_the_signals_the_rubric_and_the_weights():
    tests = SETTINGS.findings
    assert len({it.key for it in tests}) == len({it.note for it in tests}) == len(tests)
    assert {key for it in tests for key in (*it.signals, *it.unless)} <= {it.key for it in SETTINGS.signals}
    assert {move for it in tests for move in it.moves} <= {it.key for it in RUBRIC.moves}
    assert {it.key for it in tests} == load_weights().findings.keys(), "run `rubric fit`"


def test_no_language_has_a_list_that_english_lacks():
    lists = load_languages().lists
    assert {cue for cues in lists.values() for cue in cues} == lists["en"].keys()
    assert lists.keys() - {"en"} == SETTINGS.caveats.language_names.keys()
