"""Made-up sessions, the same on every run, and no two alike."""

import random
from itertools import islice

from tests.support.sessions import session_json

TURNS = (
    "Write a Python function that turns a date like 03/11/2026 into its ISO week, for my bakery's order sheet.",
    "That doesn't work.",
    "It raises ValueError on 31/12/2026. Keep the signature and add a test for that date.",
    "I am writing to a supplier who is late again. Make the letter firm but polite, in under 150 words.",
    "Why did you choose that, and how can I check it?",
)
WORDS = " ".join(TURNS).split()


def made_up():
    """Two to nine turns, of a line to a few paragraphs."""
    chance = random.Random(1)
    while True:
        lengths = [min(600, int(chance.lognormvariate(3.3, 1))) for _ in range(chance.randint(2, 9))]
        yield session_json(*(" ".join([chance.choice(TURNS), *chance.choices(WORDS, k=words)]) for words in lengths))


def some_sessions(count):
    return list(islice(made_up(), count))
