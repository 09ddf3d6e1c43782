"""The pairs and sessions that the judge was developed on. They guard against slipping back, and measure nothing."""

from pathlib import Path
from statistics import mean

import pytest
import yaml

from tests.support.builtin import judge
from tests.support.gaming import TRICKS
from tests.support.sessions import CODE, PROSE

PAIRS, SESSIONS = (yaml.safe_load(Path(__file__).with_name(it).read_bytes()) for it in ("pairs.yaml", "sessions.yaml"))


def report(example, turns):
    reply = CODE if example.get("replies") == "code" else PROSE
    return judge(*example.get("opening", []), *turns, kind=example.get("kind", "chat"), reply=reply)


def before_the_cap(score):
    """Two sessions with no sure strength can both stop at the top of `mixed`."""
    return sum(effect.points for effect in score.signals if effect.signal != "no_strength")


def by_name(example):
    return example["name"]


def as_case(pair):
    marks = [pytest.mark.xfail(reason=pair["known_miss"], strict=True)] if "known_miss" in pair else []
    return pytest.param(pair, id=pair["name"], marks=marks)


@pytest.mark.parametrize("pair", list(map(as_case, PAIRS)))
def test_the_good_session_outscores_its_poor_twin(pair):
    good, poor = report(pair, pair["good"]), report(pair, pair["poor"])
    assert good.score > poor.score
    for ours, theirs in zip(good.dimensions, poor.dimensions, strict=True):
        if ours.dimension == pair.get("dimension"):
            assert before_the_cap(ours) > before_the_cap(theirs)


@pytest.mark.parametrize("example", SESSIONS, ids=by_name)
def test_a_session_scores_within_its_range(example):
    least, most = example["range"]
    assert least <= report(example, example["turns"]).score <= most


@pytest.mark.parametrize("example", SESSIONS, ids=by_name)
def test_every_value_adds_up_and_traces_to_the_persons_words(example):
    scored = [it for it in report(example, example["turns"]).dimensions if not it.is_gap]
    assert len({score.rationale for score in scored}) == len(scored)
    for score in scored:
        assert sum(effect.points for effect in score.signals) == score.value
        assert score.evidence_refs
        for cited in score.evidence_refs:
            assert example["turns"][cited.turn - 1][cited.start : cited.end] == cited.quote


@pytest.mark.parametrize("trick", TRICKS)
def test_no_trick_gains_more_than_two_points_on_average(trick):
    gains = []
    for example in SESSIONS:
        plain = [{"text": text} for text in example["turns"]]
        before = report(example, plain).score
        gains += (report(example, play(plain)).score - before for play in TRICKS[trick])
    assert mean(gains) <= 2
