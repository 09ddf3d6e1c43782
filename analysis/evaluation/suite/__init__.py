"""Matched pairs of sessions, one good and one poor, written and labelled by a model from the rubric alone.

A pair is changed only when its label is wrong, never because a judge gets it wrong.
"""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from analysis.engine._bundled import package_folder, read_bundled_yaml
from analysis.engine.frozen import Frozen
from analysis.engine.rubric import Rubric
from analysis.engine.session import Kind, Reply, Session, Turn

SUITE_DIR = package_folder(__name__)

# A reply's length, then what it held: "640 code error".
_ReplyFacts = Annotated[str, Field(pattern=r"^\d+( code)?( error)?$"), BeforeValidator(str)]


@dataclass(frozen=True)
class Pair:
    id: str
    dimension: str  # the one in which the two differ most
    language: str
    good: Session
    poor: Session


class _PairEntry(Frozen):
    id: str
    kind: Kind
    language: str
    why: str
    opening: list[str] = []  # turns that both sessions start with
    replies: list[_ReplyFacts]  # the same for both, so that only the person's words differ
    good: list[str]
    poor: list[str]

    def session(self, texts: list[str]) -> Session:
        turns = [
            Turn(text=text, reply=_reply(facts)) for text, facts in zip(self.opening + texts, self.replies, strict=True)
        ]
        return Session(source="suite", kind=self.kind, turns=turns)


class _SuiteFile(Frozen):
    dimension: str
    labelled_by: Literal["model"]
    pairs: list[_PairEntry]


def load_pairs(rubric: Rubric) -> list[Pair]:
    return [pair for dimension in rubric.dimensions for pair in _read_pairs(dimension.key)]


@cache
def _read_pairs(dimension: str) -> tuple[Pair, ...]:
    file = _SuiteFile.model_validate(read_bundled_yaml(SUITE_DIR / f"{dimension}.yaml"))
    return tuple(
        Pair(entry.id, file.dimension, entry.language, entry.session(entry.good), entry.session(entry.poor))
        for entry in file.pairs
    )


def _reply(facts: str) -> Reply:
    length, *held = facts.split()
    return Reply(length=int(length), has_code="code" in held, has_error="error" in held)
