"""Made-up sessions, the same on every run, and no two alike."""

import random
from collections import defaultdict
from functools import cache
from itertools import islice, pairwise

import yaml

from tests.support.needs import PROJECT_DIR
from tests.support.sessions import session_json

TURNS = (
    "Write a Python function that turns a date like 03/11/2026 into its ISO week, for my bakery's order sheet.",
    "That doesn't work.",
    "It raises ValueError on 31/12/2026. Keep the signature and add a test for that date.",
    "I am writing to a supplier who is late again. Make the letter firm but polite, in under 150 words.",
    "Why did you choose that, and how can I check it?",
)
WORDS = " ".join(TURNS).split()
# 5,000 of these are just within the limits of a session.
LONG_TURN_BYTES = 2_090


def made_up():
    """Two to nine turns, of a line to a few paragraphs."""
    chance = random.Random(1)
    while True:
        lengths = [min(600, int(chance.lognormvariate(3.3, 1))) for _ in range(chance.randint(2, 9))]
        yield session_json(*(" ".join([chance.choice(TURNS), *chance.choices(WORDS, k=words)]) for words in lengths))


def some_sessions(count):
    return list(islice(made_up(), count))


def long_session(turns, *, seed):
    return session_json(*islice(paragraphs(seed), turns))


def long_document(size, *, seed):
    sections = enumerate(islice(paragraphs(seed), max(1, size // (LONG_TURN_BYTES + 20))), start=1)
    return "".join(f"## Part {number}\n{text}\n\n" for number, text in sections)


def paragraphs(seed):
    """Made-up prose. Most of it is in sentences that come once, so a cache of sentences gains little."""
    chance, followers, word = random.Random(seed), _followers(), "the"
    while True:
        words, size = [], 0
        while (size := size + len(word := chance.choice(followers[word])) + 1) <= LONG_TURN_BYTES:
            words.append(word)
        yield " ".join(words)


@cache
def _followers():
    """For each word of the model-written chats, the words that come after it there."""
    files = sorted((PROJECT_DIR / "analysis/evaluation/_written").glob("chat-*.yaml"))
    texts = [turn[0] for file in files for chat in yaml.safe_load(file.read_text()) for turn in chat]
    sentences = (text + "." if text[-1].isalnum() else text for text in texts if text.isascii() and "\n" not in text)
    words = " ".join(sentences).split()
    followers = defaultdict(list)
    for word, following in pairwise([*words, words[0]]):
        followers[word].append(following)
    return followers
