"""A session as it is uploaded: the person's turns and three facts about each reply."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, field_validator
from pydantic_core import PydanticCustomError

from analysis.engine.frozen import Frozen

MAX_TURNS = 5_000
MAX_MEGABYTES = 10
MAX_TEXT_BYTES = MAX_MEGABYTES * 1024 * 1024
TOO_LARGE = "session_too_large"

Kind = Literal["chat", "agent"]

# PostgreSQL can't store NUL, and UTF-8 can't hold half of a surrogate pair.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def _tidy(text: object) -> object:
    return storable(text).replace("\r\n", "\n").strip() if isinstance(text, str) else text


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except OverflowError:
        raise ValueError("the date is out of range") from None


TypedText = Annotated[str, Field(min_length=1), BeforeValidator(_tidy)]


class Reply(Frozen):
    length: int = Field(ge=0, le=2**31 - 1, description="Characters of visible prose.")
    has_code: bool
    has_error: bool


class Turn(Frozen):
    text: TypedText
    has_attachment: bool = False
    reply: Reply | None = None


class Session(Frozen):
    source: str = Field(pattern=r"^[\w .+/-]+$", max_length=40, description="The tool, such as chatgpt.")
    kind: Kind
    source_id: str | None = Field(
        default=None, pattern=r"^[!-~]+$", max_length=128, description="A hash of the tool's own conversation id."
    )
    started_at: Annotated[datetime, AfterValidator(_in_utc)] | None = None
    turns: list[Turn] = Field(min_length=1, fail_fast=True, json_schema_extra={"maxItems": MAX_TURNS})

    @field_validator("turns", mode="before")
    @classmethod
    def _count_turns(cls, turns: object) -> object:
        if isinstance(turns, list) and len(turns) > MAX_TURNS:
            raise _too_large(f"This session has {len(turns):,} turns; the limit is {MAX_TURNS:,}.")
        return turns

    @field_validator("turns")
    @classmethod
    def _weigh_turns(cls, turns: list[Turn]) -> list[Turn]:
        if sum(len(turn.text.encode()) for turn in turns) > MAX_TEXT_BYTES:
            raise _too_large(f"This session's turns hold more than the limit of {MAX_MEGABYTES} MB.")
        return turns


def _too_large(message: str) -> PydanticCustomError:
    return PydanticCustomError(TOO_LARGE, "{message}", {"message": message})


def describe_invalid(error: ValidationError) -> str:
    """One line on the first fault. Unlike str(error), it never quotes a value."""
    return describe_fault(error.errors(include_input=False, include_url=False)[0])


def describe_fault(fault: Mapping[str, Any]) -> str:
    if fault["type"] == TOO_LARGE or not fault["loc"]:
        return str(fault["msg"])
    return f"{'.'.join(str(part)[:40] for part in fault['loc'])}: {fault['msg']}"
