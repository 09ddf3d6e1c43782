import pytest

from tests.support.builtin import RUBRIC, judge
from tests.support.sessions import CODE

SESSIONS = {
    "architect": [
        "I run a food bank in Hull and need a grant summary, so that the panel funds a refrigerated van.\n"
        "1. Open with the 3 tonnes of chilled food that we turn away each month.\n"
        "2. Say what the van changes for 900 households.\n"
        "3. End with how we will measure it.\n"
        "It must be at most 250 words, in plain English. Don't invent figures."
    ],
    "sculptor": [
        "Write a poem about the harbour at dawn.",
        "Make the poem shorter.",
        "Change the second line so that it mentions gulls.",
        "Keep the gulls, but drop the rhyme.",
        "Replace the last word of the poem with something quieter.",
    ],
    "detective": [
        "My Flask app crashes on login. Why?\n\nKeyError: 'user_id'",
        "Now I get TypeError: session is not subscriptable in auth.py.",
        "It still fails, but only when the cookie has expired.",
    ],
    "scholar": [
        "Why do cells need mitochondria if glycolysis already makes ATP?",
        "What happens in the Krebs cycle?",
        "How is that connected to the electron transport chain?",
        "Why does the chain need oxygen?",
    ],
    "skeptic": [
        "When was the Great Wall of China finished?",
        "Are you sure? What is your source for that date?",
        "I doubt that. Cite a historian who says so.",
    ],
    "director": [
        "Add a /health endpoint to server.py.",
        "Now write the Dockerfile for it.",
        "Add a GitHub workflow that builds the image.",
        "Bump the version to 1.4 and commit.",
    ],
    "sprinter": ["Convert 72°F to Celsius."],
    "wanderer": [
        "Recommend a cheap hotel near Lisbon airport.",
        "Write a limerick about penguins.",
        "Who won the 1998 World Cup?",
        "Give me a recipe for lentil soup.",
    ],
}
FIELDS = {"detective": {"reply": CODE}, "director": {"kind": "agent"}}


@pytest.mark.parametrize("key", [archetype.key for archetype in RUBRIC.archetypes])
def test_each_archetype_is_recognised_and_its_turns_are_cited(key):
    choice = judge(*SESSIONS[key], **FIELDS.get(key, {})).archetype
    assert choice.key == key
    assert 3 <= len(choice.candidates) <= 5
    assert choice.turns
    assert set(choice.turns) <= set(range(1, len(SESSIONS[key]) + 1))


def test_the_reason_names_the_turns_that_show_the_style():
    assert "turns 2 and 3" in judge(*SESSIONS["skeptic"]).archetype.reason
