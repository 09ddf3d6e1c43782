"""JSON that is large in its parts, not in its text."""

import json

from tests.support.sessions import session_json

HOLE = "a hole"


def fields(size):
    return "".join(f'"k{number:x}":0,' for number in range(size // 11)) + '"k":0'


def repeated(item, size):
    return f"[{f'{item},' * (size // (len(item) + 1))}{item}]"


def filled(body, junk):
    """`junk` takes the place of the value HOLE, or of the field HOLE: None."""
    return json.dumps(body).replace(f'"{HOLE}": null', junk).replace(f'"{HOLE}"', junk).encode()


def session_with(**changes):
    return session_json("Name three rivers.") | changes


def batch_of(*sessions):
    return {"number": 1, "conversations": [{"session": session} for session in sessions]}


# Each gives a value of about that many bytes.
JUNK = {
    "unknown fields": lambda size: f"{{{fields(size)}}}",
    "unknown fields, spread out": lambda size: repeated(f'{{"text":"a",{fields(6_000)}}}', size),
    "empty objects": lambda size: repeated("{}", size),
    "lists of lists": lambda size: repeated(repeated("[]", 3_000), size),
    "numbers": lambda size: repeated("1000", size),
    "nesting": lambda size: "[" * (size // 2) + "]" * (size // 2),
    "long numbers": lambda size: repeated("9" * 4_000, size),
}
