"""Parsing JSON only if it has about as many parts as its schema could take.

A value of two bytes costs a hundred once it is parsed, and a thousand as a validation error. So the brackets and
commas are counted first, a chunk at a time, and the count stops at the first excess.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from accounts._refusals import RefusalError
from analysis.engine.session import MAX_TURNS

# Room beyond the schema, so that an ordinary mistake gets validation's exact words and a batch can skip a bad session.
SPARE_VALUES = 100_000
MOST_FIELDS = 1_000
MOST_DEPTH = 32
MOST_DIGITS = 100

_CHUNK_BYTES = 64 * 1024
_DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b"[]{},"))
_MARKS = re.compile(rb",+|.")


class TooManyValuesError(RefusalError):
    status = 413

    def __init__(self) -> None:
        super().__init__(f"This request holds too many values. A session may have up to {MAX_TURNS:,} turns.")


class MisshapenError(RefusalError):
    status = 422


@dataclass(frozen=True)
class Shape:
    """The most that a valid body holds."""

    containers: int = 0
    values: int = 0
    names: frozenset[str] = frozenset()

    @classmethod
    def of(cls, model: type[BaseModel]) -> "Shape":
        schema = model.model_json_schema()
        return _shape(schema, schema.get("$defs", {}))


def _shape(schema: dict[str, Any], definitions: dict[str, Any]) -> Shape:
    if "$ref" in schema:
        return _shape(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return max((_shape(option, definitions) for option in schema["anyOf"]), key=lambda shape: shape.values)
    if schema["type"] == "array":
        item, most = _shape(schema["items"], definitions), schema["maxItems"]
        return Shape(1 + most * item.containers, 1 + most * item.values, item.names)
    if schema["type"] == "object":
        fields = {name: _shape(field, definitions) for name, field in schema.get("properties", {}).items()}
        return Shape(
            1 + sum(field.containers for field in fields.values()),
            1 + sum(field.values for field in fields.values()),
            frozenset(fields).union(*(field.names for field in fields.values())),
        )
    return Shape(values=1)


def parse(body: bytes, shape: Shape) -> Any:
    """Raises RefusalError for too much, and ValueError for what is not JSON."""
    if not (encoding := json.detect_encoding(body)).startswith("utf-8"):
        body = body.decode(encoding, "surrogatepass").encode("utf-8-sig", "surrogatepass")
    _count_parts(body, shape)
    unknown = 0

    def count_unknown(fields: dict[str, Any]) -> dict[str, Any]:
        nonlocal unknown
        if not shape.names.issuperset(fields):
            unknown += len(fields.keys() - shape.names)
            if unknown > SPARE_VALUES:
                raise MisshapenError("This request has too many unknown fields.")
        return fields

    return json.loads(body, object_hook=count_unknown)


def _count_parts(body: bytes, shape: Shape) -> None:
    """It need be right only as far as the JSON is sound, because the parser stops there."""
    containers = values = 0
    # How many more members the innermost open container may have, and whether it is an object.
    room, is_object = SPARE_VALUES, False
    outer: list[tuple[int, bool]] = []
    for chunk in _outside_strings(body):
        if b"0" * (MOST_DIGITS + 1) in chunk.translate(_DIGITS_TO_ZERO):
            raise MisshapenError("This request holds too long a number.")
        for mark in _MARKS.findall(chunk.translate(None, _ALL_BUT_STRUCTURE)):
            if mark in (b"{", b"["):
                outer.append((room, is_object))
                is_object = mark == b"{"
                room = MOST_FIELDS if is_object else SPARE_VALUES
                containers += 1
                if len(outer) > MOST_DEPTH:
                    raise ValueError("nested too deeply")
            elif mark in (b"}", b"]"):
                if len(outer) <= 1:
                    return
                room, is_object = outer.pop()
            else:
                values += len(mark)
                if (room := room - len(mark)) <= 0:
                    raise (
                        MisshapenError("This request has too many unknown fields.") if is_object else TooManyValuesError
                    )
        if containers > shape.containers + SPARE_VALUES or values > shape.values + SPARE_VALUES:
            raise TooManyValuesError


def _outside_strings(body: bytes) -> Iterator[bytes]:
    in_string, escape = False, b""
    for start in range(0, len(body), _CHUNK_BYTES):
        chunk = (escape + body[start : start + _CHUNK_BYTES]).replace(b"\\\\", b"").replace(b'\\"', b"")
        escape = b"\\" if chunk.endswith(b"\\") else b""
        pieces = chunk.split(b'"')
        yield b"".join(pieces[in_string::2])
        in_string ^= len(pieces) % 2 == 0
