"""Holds for any text: mixtures of secrets, near misses and arbitrary characters."""

import re

from hypothesis import given
from hypothesis import strategies as st

from analysis.engine.redaction import REDACTED_KINDS, redact, redact_session, redact_turn
from analysis.engine.redaction.turn import CLIP_LABEL, apply_cuts
from analysis.engine.session import Turn
from tests.support.secrets import key_marker, sample_secrets
from tests.support.seeded import seeded
from tests.support.sessions import make_session

SAMPLES = sample_secrets()
LABELS = [kind.label for kind in REDACTED_KINDS]
FRAGMENTS = [
    *" \n\"'`=:@.,;-_+/\\()[]&密🙂",
    *("\\n", "password", "DB_PASSWORD=", "token: ", "--secret ", "Bearer ", "https://", "phone ", "version "),
    *("ana", "example.org", "1", "4567", "555-123-4567", "1.2.3.4", key_marker("BEGIN"), key_marker("END")),
    *LABELS,
]
pieces = st.sampled_from(FRAGMENTS) | st.sampled_from([secret for _, secret in SAMPLES]) | st.text(max_size=4)
texts = st.lists(pieces, max_size=20).map("".join)
turns = texts.map(lambda text: Turn(text=f"So {text}"))
sample_lists = st.lists(st.sampled_from(SAMPLES), min_size=1, max_size=6)


def turn_of(samples):
    return Turn(text="\n".join(sentence for sentence, _ in samples))


@seeded(300)
@given(texts)
def test_redacting_twice_changes_nothing_more(text):
    assert redact(redact(text)) == redact(text)


@seeded(300)
@given(turns)
def test_cuts_are_in_order_and_inside_the_text(turn):
    position = 0
    for cut in redact_turn(1, turn).cuts:
        assert position <= cut.start < cut.end <= len(turn.text)
        assert cut.label in LABELS
        position = cut.end


@seeded(300)
@given(texts, st.sampled_from(SAMPLES), texts)
def test_a_secret_on_its_own_line_goes_whatever_is_around_it(above, sample, below):
    sentence, secret = sample
    above, below = above.replace(secret, ""), below.replace(secret, "")
    assert secret not in redact(f"{above}\n{sentence}\n{below}")


@seeded(300)
@given(turns, st.none() | st.integers(0, 200), st.data())
def test_a_cited_span_maps_back_exactly(turn, keep, data):
    redacted = redact_turn(1, turn) if keep is None else redact_turn(1, turn).clipped(keep)
    start = data.draw(st.integers(0, len(redacted.text) - 1))
    end = data.draw(st.integers(start + 1, len(redacted.text)))

    evidence = redacted.cite(start, end, "neutral")

    touched = [cut for cut in redacted.cuts if cut.start < evidence.end and evidence.start < cut.end]
    assert all(evidence.start <= cut.start and cut.end <= evidence.end for cut in touched)
    shifted = [cut._replace(start=cut.start - evidence.start, end=cut.end - evidence.start) for cut in touched]
    assert apply_cuts(turn.text[evidence.start : evidence.end], shifted) == evidence.quote
    assert redacted.text[start:end] in evidence.quote


@seeded(300)
@given(turns, st.lists(st.integers(0, 200), min_size=1, max_size=3))
def test_clipped_text_is_short_enough_and_matches_its_cuts(turn, keeps):
    redacted = redact_turn(1, turn)
    for keep in keeps:
        redacted = redacted.clipped(keep)
        assert len(redacted.text) <= keep + len(CLIP_LABEL)
        assert redacted.text == apply_cuts(turn.text, redacted.cuts)


@seeded(300)
@given(sample_lists, st.integers(0, 300))
def test_a_clip_never_splits_a_label_or_exposes_a_secret(samples, keep):
    whole = redact_turn(1, turn_of(samples))
    clipped = whole.clipped(keep)

    assert clipped.was_clipped == (clipped.text != whole.text)
    assert not re.search(r"[\[\]]", re.sub("|".join(map(re.escape, [*LABELS, CLIP_LABEL])), "", clipped.text))
    for secret in whole.cuts:
        assert any(cut.start <= secret.start and secret.end <= cut.end for cut in clipped.cuts)


@seeded(300)
@given(sample_lists)
def test_a_redacted_turn_holds_no_secret_in_any_field(samples):
    shown = repr(redact_turn(1, turn_of(samples)))
    assert not [secret for _, secret in samples if secret in shown]


def test_a_session_keeps_its_turn_numbers_and_facts():
    session = make_session("Hello", {"text": "Mail ana@example.org", "has_attachment": True})
    first, second = redact_session(session)
    assert (first.number, first.text, first.reply) == (1, "Hello", session.turns[0].reply)
    assert (second.number, second.text, second.has_attachment) == (2, "Mail [EMAIL]", True)
