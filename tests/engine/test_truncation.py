from itertools import pairwise

import pytest

from analysis.engine.redaction import redact_session
from analysis.engine.rubric import load_rubric
from analysis.engine.truncation import FEWEST_CHARACTERS, truncate
from tests.support.sessions import make_session

PLAN = load_rubric().truncation


def turns_of(*texts):
    return redact_session(make_session(*texts))


def size(turns):
    return sum(len(turn.text) for turn in turns)


def cut_to(characters, turns):
    return truncate(turns, PLAN, lambda shown: size(shown) <= characters)


def test_a_session_that_fits_is_left_whole_however_many_turns_it_has():
    turns = turns_of(*["go on"] * 300)
    assert cut_to(1500, turns) == turns


def test_the_first_five_the_last_ten_and_ten_from_the_middle_keep_their_numbers():
    shown = cut_to(500, turns_of(*["go on"] * 115))
    assert [turn.number for turn in shown] == [*range(1, 6), *range(11, 102, 10), *range(106, 116)]
    assert not any(turn.was_clipped for turn in shown)


@pytest.mark.parametrize("count", [26, 27, 34, 35, 60, 999, 5000])
def test_the_middle_is_ten_different_turns_evenly_spaced(count):
    numbers = [turn.number for turn in cut_to(125, turns_of(*["go on"] * count))]
    steps = [later - earlier for earlier, later in pairwise(numbers[5:15])]
    assert numbers == sorted(set(numbers))
    assert len(numbers) == 25
    assert max(steps) - min(steps) <= 1


def test_only_the_longest_turns_lose_their_middles_and_no_more_than_needed():
    short, long, longest = cut_to(1100, turns_of("s" * 100, "A" + "l" * 900 + "Z", "B" + "m" * 9000 + "Y"))
    assert (short.was_clipped, long.was_clipped, longest.was_clipped) == (False, True, True)
    assert (long.text[0], long.text[-1], longest.text[0], longest.text[-1]) == ("A", "Z", "B", "Y")
    assert size([short, long, longest]) == 1100


def test_turns_are_never_clipped_to_nothing():
    (shown,) = cut_to(1, turns_of("x" * 500))
    assert shown.text.count("x") == FEWEST_CHARACTERS


@pytest.mark.parametrize("most", [5, 6, 16, 24, 25, 26, 204, 299, 300])
def test_a_limit_on_turns_is_filled_and_keeps_both_ends(most):
    numbers = [turn.number for turn in truncate(turns_of(*["go on"] * 300), PLAN, lambda shown: True, most)]
    assert (len(numbers), numbers[0], numbers[-1]) == (most, 1, 300)
    assert numbers == sorted(set(numbers))


@pytest.mark.parametrize(("characters", "count"), [(5000, 25), (500, 11), (1, 5)])
def test_under_a_limit_a_sample_is_thinned_only_when_clipping_is_not_enough(characters, count):
    shown = truncate(turns_of(*["x" * 500] * 300), PLAN, lambda shown: size(shown) <= characters, 200)
    assert len(shown) == count
