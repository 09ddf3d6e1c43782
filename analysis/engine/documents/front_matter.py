"""Reads and edits front matter line by line.

Dumping parsed YAML would lose comments and quoting, and some tools' front matter (`globs: *.ts`) is not valid YAML.
"""

import re
from collections.abc import Mapping

import yaml

_BOM = "\ufeff"
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++")
_LINE_END = re.compile(r"\r\n?|\n")
_KEY = re.compile(r"""(["']?)([\w-][\w .-]*?)\1[ \t]*+:(?=\s|$)""")
_LONGEST_KEY = 200
_VALUE_AND_COMMENT = re.compile(r"([ \t]*+)((?:[^ \t]|[ \t]++(?!#|$))*+)(.*)")


class FrontMatterError(ValueError):
    """Why a file's front matter is left alone."""


def split_front_matter(text: str) -> tuple[str, str]:
    """The block, fences and all, and the rest. Prose between two rules is no front matter."""
    lines = _block(text)
    size = sum(map(len, lines))
    return text[:size], text[size:]


def recorded(text: str) -> dict[str, str]:
    """The top-level values that fit on one line, without their quotes."""
    lines = _block(text.removeprefix(_BOM))
    return {key[2]: _parts(line, key)[1].strip("\"'") for line in lines if (key := _key(line))}


def with_values(text: str, values: Mapping[str, str]) -> str:
    """The text with each key set to its value, which is written as YAML. Every other character stays."""
    bom = _BOM if text.startswith(_BOM) else ""
    text = text.removeprefix(bom)
    newline = found[0] if (found := _LINE_END.search(text)) else "\n"
    if not (lines := _block(text)):
        _refuse_foreign(text)
    body = text[sum(map(len, lines)) :]
    opening, *entries, closing = lines or [f"---{newline}"] * 2
    edited = _edited(entries, values)
    present = {key[2] for line in entries if (key := _key(line))}
    edited += (f"{name}: {value}{newline}" for name, value in values.items() if name not in present)
    _refuse_damage("".join(entries), "".join(edited), values)
    return "".join([bom, opening, *edited, closing, body])


def _block(text: str) -> list[str]:
    lines: list[str] = []
    has_keys = False
    for match in _LINE.finditer(text):
        line = match[0]
        lines.append(line)
        if len(lines) == 1:
            if line.rstrip() != "---":
                break
        elif line.rstrip() in ("---", "..."):
            return lines
        elif not (has_keys or _is_blank(line) or (has_keys := bool(_key(line.lstrip(" {"))))):
            break
    return []


def _edited(entries: list[str], values: Mapping[str, str]) -> list[str]:
    edited, in_old_value = [], False
    for line in entries:
        if key := _key(line):
            if in_old_value := key[2] in values:
                space, _, rest = _parts(line, key)
                line = f"{key[0]}{space or ' '}{values[key[2]]}{rest}"
        elif in_old_value and not _is_blank(line):
            if line[0] in " \t-":
                continue
            in_old_value = False
        edited.append(line)
    return edited


def _key(line: str) -> re.Match[str] | None:
    return _KEY.match(line[:_LONGEST_KEY])


def _parts(line: str, key: re.Match[str]) -> tuple[str, str, str]:
    """After the key: white space, the value, and any comment with the line's end."""
    content = line.rstrip("\r\n")
    found = _VALUE_AND_COMMENT.match(content, key.end())
    assert found
    if found[2].startswith("#"):
        return "", "", line[key.end() :]
    return found[1], found[2], line[found.end(2) :]


def _is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _refuse_foreign(text: str) -> None:
    first, second, *_ = (*_LINE_END.split(text, maxsplit=2), "")
    if first.rstrip() == "+++":
        raise FrontMatterError("its front matter is TOML, and only YAML can be written")
    if first.rstrip() == "---" and _key(second):
        raise FrontMatterError("its front matter has no closing ---")


def _refuse_damage(before: str, after: str, values: Mapping[str, str]) -> None:
    """Front matter that was valid YAML must still be, with every other key as it was."""
    if (old := _parsed(before)) is None:
        return
    new, kept = _parsed(after), old.keys() - values
    if new is None or new.keys() != kept | values.keys() or any(new[key] != old[key] for key in kept):
        raise FrontMatterError("its front matter can't take new keys as it is laid out. Put each key at a line's start")


def _parsed(source: str) -> dict[str, object] | None:
    try:
        fields = yaml.load(source, yaml.BaseLoader)  # every value stays a string
    except (yaml.YAMLError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None if fields else {}
