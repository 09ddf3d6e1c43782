"""Holds for any session, plan and room."""

from hypothesis import given
from hypothesis import strategies as st

from analysis.engine.redaction import redact_session
from analysis.engine.redaction.turn import CLIP_LABEL, apply_cuts
from analysis.engine.rubric import load_rubric
from analysis.engine.truncation import FEWEST_CHARACTERS, truncate
from tests.support.secrets import sample_secrets
from tests.support.seeded import seeded
from tests.support.sessions import make_session

PLAN = load_rubric().truncation
SAMPLES = sample_secrets()

lines = st.sampled_from(["go on", "请重试。" * 30, "🙂" * 45, "word " * 90]) | st.sampled_from(
    [it for it, _ in SAMPLES]
)
texts = st.lists(lines, min_size=1, max_size=3).map("\n".join)
sessions = st.builds(
    lambda some, count: make_session(*(some * count)[:count]),
    st.lists(texts, min_size=1, max_size=5),
    st.integers(1, 45),
)
plans = st.just(PLAN) | st.fixed_dictionaries(dict.fromkeys(("first", "middle", "last"), st.integers(1, 6))).map(
    lambda counts: PLAN.model_copy(update=counts)
)
percentages = st.integers(0, 110)


def size(turns):
    return sum(len(turn.text) for turn in turns)


def cut(session, plan, percent):
    turns = redact_session(session)
    room = size(turns) * percent // 100
    return turns, room, truncate(turns, plan, lambda shown: size(shown) <= room)


@seeded(150)
@given(sessions, plans, percentages)
def test_it_is_whole_if_that_fits_and_otherwise_fits_or_can_be_no_shorter(session, plan, percent):
    turns, room, shown = cut(session, plan, percent)
    if size(turns) <= room:
        assert shown == turns
    elif size(shown) > room:
        assert max(len(turn.text) for turn in shown) <= FEWEST_CHARACTERS + len(CLIP_LABEL)


@seeded(150)
@given(sessions, plans, st.integers(0, 99))
def test_the_ends_are_kept_and_turns_keep_their_numbers_and_order(session, plan, percent):
    turns, _, shown = cut(session, plan, percent)
    numbers, every = [turn.number for turn in shown], [turn.number for turn in turns]
    assert numbers == sorted(set(numbers))
    assert (numbers[: plan.first], numbers[-plan.last :]) == (every[: plan.first], every[-plan.last :])
    assert len(numbers) == min(len(turns), plan.first + plan.middle + plan.last)


@seeded(150)
@given(sessions, plans, percentages)
def test_what_is_shown_is_the_original_less_its_cuts_and_no_secret_comes_back(session, plan, percent):
    turns, _, shown = cut(session, plan, percent)
    for turn in shown:
        whole = turns[turn.number - 1]
        assert turn.text == apply_cuts(session.turns[turn.number - 1].text, turn.cuts)
        assert len(turn.text) <= len(whole.text)
        assert all(any(it.start <= secret.start and secret.end <= it.end for it in turn.cuts) for secret in whole.cuts)
        assert not [secret for _, secret in SAMPLES if secret in turn.text]
