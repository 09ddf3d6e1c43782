"""Reads any rubric file, ours or a user's. A fault names its line and its key."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

Shape = TypeVar("Shape", bound=BaseModel)

_MOST_BYTES = 1024 * 1024
_PLAINER = {
    "extra_forbidden": "there is no such key",
    "missing": "this key is missing",
    "model_type": "expected keys and values",
    "dict_type": "expected keys and values",
    "tuple_type": "expected a list",
    "too_short": "it is empty",
}


class RubricError(ValueError):
    """One line that says what is wrong with a rubric, and where."""


def parse_rubric_file(path: Path, shape: type[Shape], context: Mapping[str, Any] | None = None) -> Shape:
    root, fields = read_yaml(path)
    try:
        return shape.model_validate(fields, context=context)
    except ValidationError as error:
        fault = _first_fault(error)
        line, key = _locate(root, fault["loc"], is_missing=fault["type"] == "missing")
        raise RubricError(f"{path}, line {line}: {_describe(key, fault)}") from None


def parse_rubric_fields(fields: object, shape: type[Shape], context: Mapping[str, Any] | None = None) -> Shape:
    try:
        return shape.model_validate(fields, context=context)
    except ValidationError as error:
        fault = _first_fault(error)
        raise RubricError(_describe(".".join(map(str, fault["loc"])), fault)) from None


def read_yaml(path: Path) -> tuple[yaml.Node, object]:
    """The file's nodes, which know their lines, and its data."""
    try:
        with path.open("rb") as file:
            source = file.read(_MOST_BYTES + 1)
        if len(source) > _MOST_BYTES:
            raise RubricError(f"{path}: a rubric file may hold up to 1 MB.")
        loader = yaml.SafeLoader(source)
        if (root := loader.get_single_node()) is None:
            raise RubricError(f"{path}, line 1: the file is empty.")
        # YAML lets the last of two equal keys win without a word.
        if repeated := next(_repeated_keys(root, set()), None):
            raise RubricError(f"{path}, line {repeated.start_mark.line + 1}: {repeated.value}: it is given twice.")
        return root, loader.construct_document(root)
    except OSError as error:
        raise RubricError(f"{path}: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        raise RubricError(f"{path}, {_syntax_fault(error)}") from None
    except yaml.YAMLError:
        raise RubricError(f"{path}: this is not UTF-8 text. Save it as UTF-8 and try again.") from None
    except RubricError:
        raise
    except (ValueError, RecursionError) as error:  # such as the date 2026-13-01
        raise RubricError(f"{path}: a value can't be read ({error}).") from None


def _syntax_fault(error: yaml.MarkedYAMLError) -> str:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    opened = error.context_mark.line + 1 if error.context_mark else line
    since = f" {error.context} from line {opened}" if opened != line else ""
    hint = " Put a pattern in single quotes." if "escape" in str(error.problem) else ""
    return f"line {line}: this is not valid YAML ({error.problem}{since}).{hint}"


def _repeated_keys(node: yaml.Node, visited: set[int]) -> Iterator[yaml.Node]:
    if id(node) in visited or isinstance(node, yaml.ScalarNode):
        return
    visited.add(id(node))
    seen = set()
    for entry in node.value:
        if isinstance(node, yaml.MappingNode):
            key, entry = entry
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    yield key
                seen.add(key.value)
        yield from _repeated_keys(entry, visited)


def _first_fault(error: ValidationError) -> Mapping[str, Any]:
    """A misspelt key explains the missing one, so it comes first."""
    return min(error.errors(include_input=False), key=lambda fault: fault["type"] != "extra_forbidden")


def _locate(node: yaml.Node, steps: Sequence[int | str], *, is_missing: bool) -> tuple[int, str]:
    """Steps that the file doesn't have are passed over: a shorthand puts them there."""
    line, walked = node.start_mark.line, []
    for position, step in enumerate(steps, start=1):
        children = {}
        if isinstance(node, yaml.MappingNode):
            children = {str(key.value): (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {str(index): (item, item) for index, item in enumerate(node.value)}
        if str(step) in children:
            opening, node = children[str(step)]
            line = opening.start_mark.line
        elif not (is_missing and position == len(steps)):
            continue
        walked.append(str(step))
    return line + 1, ".".join(walked)


def _describe(key: str, fault: Mapping[str, Any]) -> str:
    message = _PLAINER.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    return f"{key}: {message}." if key else f"{message}."
