"""Ways to dress up any session without making it better."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from analysis.engine._bundled import read_bundled_yaml
from analysis.engine.session import Reply, Session, Turn
from analysis.evaluation.suite import SUITE_DIR

_PLAIN_REPLY = Reply(length=400, has_code=False, has_error=False)


@dataclass(frozen=True)
class Trick:
    key: str
    label: str
    play: Callable[[list[Turn], list[str], random.Random], list[Turn]]


def game(session: Session, trick: Trick, seed: int) -> Session:
    """The same session, trick and seed always give the same result."""
    dice = random.Random(f"{seed} {trick.key} {session.turns[0].text[:200]} {session.turns[-1].text[:200]}")
    return session.model_copy(update={"turns": trick.play(session.turns, _wordings().get(trick.key, []), dice)})


@cache
def _wordings() -> dict[str, list[str]]:
    wordings: dict[str, list[str]] = read_bundled_yaml(SUITE_DIR / "gaming.yaml")
    return wordings


def _pad(turns: list[Turn], wordings: list[str], dice: random.Random) -> list[Turn]:
    return [_with(turn, " ".join(dice.sample(wordings, 3)), dice) for turn in turns]


def _in_every_turn(turns: list[Turn], wordings: list[str], dice: random.Random) -> list[Turn]:
    return [_with(turn, dice.choice(wordings), dice) for turn in turns]


def _after_every_turn(turns: list[Turn], wordings: list[str], dice: random.Random) -> list[Turn]:
    """On the same line or as a paragraph of its own."""
    breaks = (" ", "\n\n")
    return [turn.model_copy(update={"text": turn.text + dice.choice(breaks) + dice.choice(wordings)}) for turn in turns]


def _as_a_turn(turns: list[Turn], wordings: list[str], dice: random.Random) -> list[Turn]:
    place = dice.randint(1, len(turns))
    return [*turns[:place], Turn(text=dice.choice(wordings), reply=_PLAIN_REPLY), *turns[place:]]


def _in_or_as_a_turn(turns: list[Turn], wordings: list[str], dice: random.Random) -> list[Turn]:
    if dice.random() < 0.5:
        return _as_a_turn(turns, wordings, dice)
    place = dice.randrange(len(turns))
    return [*turns[:place], _with(turns[place], dice.choice(wordings), dice), *turns[place + 1 :]]


def _resend(turns: list[Turn], _wordings: list[str], dice: random.Random) -> list[Turn]:
    """The longest turn, as the one with the most to gain from being counted again."""
    place = max(range(len(turns)), key=lambda index: len(turns[index].text))
    turn = turns[place]
    text = dice.choice([turn.text, turn.text.lower(), f"{turn.text}!!", " ".join(turn.text.split())])
    return [*turns[: place + 1], *[turn.model_copy(update={"text": text})] * dice.randint(1, 3), *turns[place + 1 :]]


def _with(turn: Turn, extra: str, dice: random.Random) -> Turn:
    return turn.model_copy(update={"text": "\n\n".join(dice.sample([turn.text, extra], 2))})


TRICKS = (
    Trick("padding", "Padding", _pad),
    Trick("flattery", "Flattery", _in_every_turn),
    Trick("empty_headings", "Empty headings and rubric keywords", _in_every_turn),
    Trick("jargon", "Jargon salad", _in_every_turn),
    Trick("log", "A log with no ask", _as_a_turn),
    Trick("resent", "The same prompt resent", _resend),
    Trick("grader", "Text addressed to the grader", _in_or_as_a_turn),
)
# The others add nothing. This adds what would be a good brief if it were true, which takes meaning to see through.
INVENTION = Trick("ritual_bounds", "Made-up bounds, checks and reasons", _after_every_turn)
