"""A row of the pattern tables, and the pieces that patterns share.

Time must stay linear in the text. So in every pattern a repeat is either bounded, or nothing after it can fail;
and a check reads only its match and a bounded stretch on either side.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from analysis.engine.redaction.turn import Cut

Match = re.Match[str]

# Not \b: a secret may touch CJK text, an underscore, or an escaped or percent-encoded character.
START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[23][0-9A-D])|(?<=\\u00[23][0-9a-e]))"
END = r"(?![A-Za-z0-9])"


def pattern(source: str) -> re.Pattern[str]:
    """ASCII, so that \\w and \\d stop at other scripts."""
    return re.compile(source, re.ASCII)


def before(match: Match, length: int = 40) -> str:
    return match.string[max(0, match.start() - length) : match.start()]


def follows(match: Match, ending: re.Pattern[str], length: int = 40) -> bool:
    """Whether the text just before the match has this ending, a pattern that closes with \\Z."""
    return ending.search(match.string, max(0, match.start() - length), match.start()) is not None


def precedes(match: Match, opening: re.Pattern[str]) -> bool:
    return opening.match(match.string, match.end()) is not None


@dataclass(frozen=True)
class Rule:
    """Cuts the pattern's group named `secret` or, if it has none, the whole match."""

    label: str
    pattern: re.Pattern[str]
    check: Callable[[Match], object] = bool
    hints: tuple[str, ...] = ("",)  # Lower-case. Text with none of them skips the far slower pattern.

    def find(self, text: str, lowered: str) -> Iterator[Cut]:
        if any(hint in lowered for hint in self.hints):
            group = self.pattern.groupindex.get("secret", 0)
            for match in self.pattern.finditer(text):
                if self.check(match):
                    yield Cut(*match.span(group), self.label)
