"""Whatever a file holds, the readers give sessions that the server accepts, or a plain refusal."""

import io
import json
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis.engine.session import Session
from analysis.readers import ReadError, read_paste, read_stream
from tests.readers.records import PRIVATE
from tests.support.needs import PROJECT_DIR
from tests.support.seeded import seeded

FIXTURES = sorted((PROJECT_DIR / "tests" / "fixtures" / "transcripts").glob("*.*"))
JSON_FIXTURES = [path for path in FIXTURES if path.suffix in (".json", ".jsonl")]
CRASH = re.compile(r"TypeError|ReferenceError|RangeError|SyntaxError|InternalError|undefined|\[object |Traceback")
REPLY = re.compile(rf"{PRIVATE} ((first |second )?reply|plan|thought|output)")
ODD_VALUES = [None, True, 0, -1, 1.5, 1e308, -1e18, 2**53, "", " ", "x", "\0", "\ud83d", "\x1c\x85", "__proto__"]
ODD_VALUES += ["0000-00-00", "+275760-09-13T00:00:00Z", "0001-01-01T00:00:00+23:59", [], [None], [[]], [7], {}, [{}]]
MARKERS = ["User: ", "Assistant: ", "You said:\n", "ChatGPT said:\n", "#### ", "> ", "```", "\n", "---", '"', *"{}[],:"]

each_fixture = pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
each_json_fixture = pytest.mark.parametrize("path", JSON_FIXTURES, ids=lambda path: path.name)


def outcome(read, *arguments):
    """All that came out, as text, once it has been checked."""
    try:
        reading = read(*arguments)
    except ReadError as refusal:
        said, sessions = [str(refusal), *(each.reason for each in refusal.refused)], []
    else:
        assert reading.entries
        sessions = reading.sessions
        said = [*reading.notices, *(each.reason for each in reading.entries if each not in sessions)]
    for sentence in said:
        assert sentence.replace("\N{NO-BREAK SPACE}", " ").isprintable()  # a file's name may hold one
        assert sentence
        assert not CRASH.search(sentence)
        assert PRIVATE not in sentence
    for session in sessions:
        Session.model_validate(session)
    return json.dumps(sessions)


def from_file(content, name):
    return outcome(read_stream, io.BytesIO(content), name)


def records_in(path):
    text = path.read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()] if path.suffix == ".jsonl" else [json.loads(text)]


def saved(records):
    return "\n".join(map(json.dumps, records)).encode()


def places(node):
    """Each (container, key) under a node."""
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from places(node[key])


@seeded(80)
@given(
    st.binary(max_size=200) | st.lists(st.sampled_from(MARKERS) | st.text(max_size=5)).map("".join).map(str.encode),
    st.sampled_from(["a.json", "a.jsonl", "a.md", "a.txt", "a.zip", "a.html", "-"]),
)
def test_any_bytes(content, name):
    from_file(content, name)
    outcome(read_paste, content.decode(errors="replace"))


@each_fixture
@seeded(12)
@given(st.data())
def test_a_file_with_a_stretch_lost_or_garbled(path, data):
    content = path.read_bytes()
    start, length = data.draw(st.integers(0, len(content))), data.draw(st.integers(0, 60))
    filler = data.draw(st.binary(max_size=3) | st.sampled_from(MARKERS).map(str.encode))
    from_file(content[:start] + filler + content[start + length :], path.name)


@each_fixture
@seeded(10)
@given(st.data())
def test_a_file_cut_short_lets_no_reply_out(path, data):
    content = path.read_bytes()
    # Cut before its first reply, a file can't be told from one prompt, and is read as that.
    first_reply = content.index(REPLY.search(content.decode())[0].encode())
    end = data.draw(st.integers(first_reply, len(content)))
    assert PRIVATE not in from_file(content[:end], path.name)


@each_json_fixture
@seeded(30)
@given(st.data())
def test_fields_that_are_missing_or_of_another_type_let_no_reply_out(path, data):
    records = records_in(path)
    for container, key in data.draw(st.lists(st.sampled_from(list(places(records))), min_size=1, max_size=3)):
        if isinstance(container, dict) and data.draw(st.integers(0, 4)) == 0:
            container.pop(key, None)
        else:
            # A flag that turns from false to true is no damage: it may say that the person wrote the message.
            is_false = isinstance(container, dict) and container.get(key) is False
            container[key] = data.draw(st.sampled_from([odd for odd in ODD_VALUES if not (is_false and odd is True)]))
    # Without its flag or its parent, an attachment or an edited-away turn does pass for the person's own.
    assert not REPLY.search(from_file(saved(records), path.name))


@each_json_fixture
@seeded(8)
@given(st.lists(st.sampled_from(MARKERS) | st.text(max_size=5), max_size=8).map("".join))
def test_a_reply_stays_behind_whatever_it_says(path, words):
    records = records_in(path)
    for container, key in places(records):
        if isinstance(text := container[key], str) and REPLY.search(text) and not text.startswith("{"):
            container[key] = f"{text}\n{words}\nUser: {PRIVATE}"
    assert records != records_in(path)
    sessions = from_file(saved(records), path.name)
    assert sessions != "[]"
    assert PRIVATE not in sessions


@seeded(80)
@given(st.sampled_from([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED]), st.data())
def test_a_damaged_zip(method, data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        chat = next(path for path in FIXTURES if path.name == "chatgpt.json")
        archive.writestr(zipfile.ZipInfo("conversations.json"), chat.read_bytes(), method)
    content = bytearray(packed.getvalue())
    # The headers are at the two ends.
    for place in data.draw(st.lists(st.integers(-90, 60), min_size=1, max_size=3)):
        content[place] = data.draw(st.integers(0, 255))
    assert PRIVATE not in from_file(bytes(content), "export.zip")
