"""Token counts without a tokenizer, since each server has its own."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, TypedDict

# A short run of letters, a run of indentation, or any other ASCII character but a lone space.
_ASCII_TOKEN = re.compile(r"[A-Z]?[a-z]{1,5}|[A-Z]{1,2}| {2,8}|[^ \x80-\U0010ffff]")
_MOST_CHARACTERS_PER_TOKEN = 8
_MOST_TOKENS_PER_CHARACTER = 3
_CHAT_TEMPLATE_TOKENS = 8
# A word, or a few characters of the scripts that put no spaces between words.
_WORD = re.compile(r"[\u3040-\u9fff]{1,3}|[^\s\u3040-\u9fff]+")


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


def estimate_tokens(text: str) -> int:
    """Errs high. Beyond ASCII, a Cyrillic letter counts as one token, a Chinese character two, an emoji three."""
    return _ASCII_TOKEN.subn("", text)[1] + len(text.encode(errors="replace")) - len(text)


@lru_cache(maxsize=16)
def estimate_instructions(text: str) -> int:
    """Instructions are long, and the same from job to job."""
    return estimate_tokens(text)


def surely_exceeds(characters: int, tokens: int) -> bool:
    """Spares counting the tokens of a text that is far too long."""
    return characters > tokens * _MOST_CHARACTERS_PER_TOKEN


def estimate_prompt(messages: Iterable[Message]) -> int:
    return sum(
        (estimate_instructions if message["role"] == "system" else estimate_tokens)(message["content"])
        + _CHAT_TEMPLATE_TOKENS
        for message in messages
    )


def text_fits(text: str, tokens: int) -> bool:
    """Spares counting the tokens of a text that has room to spare."""
    return _most_tokens(text) <= tokens or estimate_tokens(text) <= tokens


def prompt_fits(messages: Sequence[Message], tokens: int) -> bool:
    """Spares counting the tokens of a prompt that has room to spare."""
    most = sum(_most_tokens(message["content"]) + _CHAT_TEMPLATE_TOKENS for message in messages)
    return most <= tokens or estimate_prompt(messages) <= tokens


def _most_tokens(text: str) -> int:
    return len(text) * (1 if text.isascii() else _MOST_TOKENS_PER_CHARACTER)


def fewest_tokens(messages: Iterable[Message]) -> int:
    """Errs low: a token for each word."""
    return sum(
        (_count_instructions_words if message.get("role") == "system" else _count_words)(message["content"])
        for message in messages
    )


def _count_words(text: str) -> int:
    return _WORD.subn("", text)[1]


# Only instructions are remembered, since a person's text must not outlive its job.
_count_instructions_words = lru_cache(maxsize=16)(_count_words)
