"""What a follow-up does with the turn and the reply before it."""

import pytest

from analysis.engine.text._session import Move
from tests.support.builtin import judge, read, scores

OPENING = "Write a 100-word welcome note for new volunteers at our dog shelter in Leeds."


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Thanks, that's really helpful!", Move.SOCIAL),
        ("option b", Move.ANSWER),
        ("continue", Move.GO_ON),
        (f"Please {OPENING.lower()}", Move.RESEND),
        ("no, try again", Move.RETRY),
        ("???", Move.RETRY),
        ("I don't see how that helps the volunteers.", Move.CORRECTION),
        ("for (const dog of dogs) {\n  walk(dog);\n}", Move.PASTE),
        ("The opening is too stiff. Start with the puppies instead.", Move.CORRECTION),
        ("Now add a line on where to park.", Move.BUILD),
        ("Welsh greeting, two paragraphs.", Move.BUILD),
        ("Recommend a cheap hotel near Lisbon airport.", Move.NEW_TOPIC),
    ],
)
def test_each_move_is_told_apart(text, move):
    assert read(OPENING, text)[1].move == move


def test_saying_what_was_wrong_beats_saying_no_which_beats_resending():
    follow_ups = ("The opening is too stiff. Start with the puppies, and keep the rest.", "no, try again", OPENING)
    steered, refused, resent = (scores(OPENING, text)["iteration"].value for text in follow_ups)
    assert steered > 60 > 40 > refused > resent


@pytest.mark.parametrize("kind", ["chat", "agent"])
def test_greetings_and_short_answers_cost_nothing(kind):
    steer = "The opening is too stiff. Start with the puppies instead."
    assert judge("Hi!", OPENING, "yes", steer, "thanks", kind=kind).score == judge(OPENING, steer, kind=kind).score


def test_the_turn_that_only_says_no_is_the_weakest():
    report = judge(OPENING, "Add a line on where to park.", "no, again", "Cut the last sentence, and sign it Priya.")
    assert report.weakest_turns[0] == 3
