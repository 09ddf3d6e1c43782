"""Patterns that are compiled on first use. Most prompts need few of them, and every command pays for an import."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from analysis.engine.redaction.rule import Match, Rule, pattern
from analysis.engine.redaction.turn import Cut


def lazy(source: str) -> Callable[[], re.Pattern[str]]:
    return cache(lambda: pattern(source))


@dataclass(frozen=True)
class LazyRule:
    """A Rule whose pattern is compiled when a text first holds one of its hints."""

    label: str
    source: str
    check: Callable[[Match], object] = bool
    hints: tuple[str, ...] = ("",)


def find_all(rules: Iterable[LazyRule], text: str, lowered: str) -> Iterator[Cut]:
    # Plain loops, since every turn is tried against every hint.
    for rule in rules:
        for hint in rule.hints:
            if hint in lowered:
                yield from _rule(rule).find(text, lowered)
                break


@cache
def _rule(rule: LazyRule) -> Rule:
    return Rule(rule.label, pattern(rule.source), rule.check)
