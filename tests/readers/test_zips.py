import io
import random
import struct
import zipfile

import pytest

from analysis.readers import ReadError
from tests.readers.hosts import as_bytes
from tests.readers.records import claude_code, gpt_chat, lines, prompts, zipped

EXPORT = {"conversations.json": [gpt_chat("One")]}
CENTRAL_ENTRY = b"PK\x01\x02"


def with_index_field(archive, offset, layout, value):
    changed = bytearray(archive)
    struct.pack_into(layout, changed, archive.index(CENTRAL_ENTRY) + offset, value)
    return bytes(changed)


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_only_the_conversations_of_an_export_are_read(read, method):
    files = {
        "export/conversations-001.json": [gpt_chat("Two")],
        "export/conversations-000.json": [gpt_chat("One")],
        "export/shared_conversations.json": [gpt_chat("PRIVATE")],
        "export/user.json": {"email": "PRIVATE"},
        "export/chat.html": "PRIVATE",
        "export/attached.jsonl": lines(claude_code("user", "PRIVATE")),
        "__MACOSX/export/conversations.json": b"\xff",
    }
    reading = read(zipped(files, method), "export.zip")
    assert (prompts(reading), reading.notices) == ([["One"], ["Two"]], [])


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_zip_inside_a_zip(read, method):
    files = {"Activity/Conversations_1.zip": zipped(EXPORT), "Activity/Files_1.zip": b"never opened"}
    reading = read(zipped(files, method), "portal.zip")
    assert (prompts(reading), reading.notices) == ([["One"]], [])


def test_a_large_zip_inside_a_zip_is_read_in_name_order(read):
    picture = random.Random(1).randbytes(2**20) * 17
    files = {
        "conversations-002.json": [gpt_chat("Three")],
        "a.png": picture,
        "conversations-000.json": [gpt_chat("One", padding="x" * 5_000_000)],
        "b.png": picture * 2,
        "conversations-001.json": [gpt_chat("Two")],
    }
    outer = io.BytesIO()
    with zipfile.ZipFile(outer, "w", zipfile.ZIP_DEFLATED, compresslevel=0) as archive:
        archive.writestr("Conversations_1.zip", zipped(files, zipfile.ZIP_STORED))
    assert prompts(read(outer.getvalue(), "portal.zip")) == [["One"], ["Two"], ["Three"]]


def zipped64(files):
    """As above 4 GB, where sizes and offsets move to wider fields. zipfile writes such an index only when it must."""
    buffer, index = io.BytesIO(), b""
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            with archive.open(name, "w", force_zip64=True) as member:
                member.write(as_bytes(content))
        entries, body = archive.infolist(), buffer.getvalue()
    for entry in entries:
        name = entry.filename.encode()
        wide = struct.pack("<2H3Q", 1, 24, entry.file_size, entry.compress_size, entry.header_offset)
        index += CENTRAL_ENTRY + struct.pack("<2H2xH4xL", 45, 45, entry.compress_type, entry.CRC) + b"\xff" * 8
        index += struct.pack("<2H10x", len(name), len(wide)) + b"\xff" * 4 + name + wide
    end = b"PK\x06\x06" + struct.pack("<Q2H8x4Q", 44, 45, 45, len(entries), len(entries), len(index), len(body))
    locator = b"PK\x06\x07" + struct.pack("<4xQL", len(body) + len(index), 1)
    return body + index + end + locator + b"PK\x05\x06" + bytes(4) + b"\xff" * 12 + bytes(2)


def test_zip64(read):
    archive = zipped64({"picture.png": "x" * 100, **EXPORT})
    assert zipfile.ZipFile(io.BytesIO(archive)).read("picture.png") == b"x" * 100
    assert prompts(read(archive, "export.zip")) == [["One"]]


def test_a_zipped_folder_of_logs_skips_subagents(read):
    generated = lines(claude_code("user", "PRIVATE"))
    files = {
        "p/1.jsonl": lines(claude_code("user", "One")),
        "p/agent-1.jsonl": generated,
        "p/subagents/2.jsonl": generated,
    }
    assert prompts(read(zipped(files), "logs.zip")) == [["One"]]


def test_a_bad_entry_is_named_and_sinks_nothing(read):
    reading = read(
        zipped({"conversations-000.json": b"\xff\xfe", "conversations-001.json": [gpt_chat("One")]}), "a.zip"
    )
    assert prompts(reading) == [["One"]]
    assert reading.notices[0].startswith("conversations-000.json in the zip: It isn't UTF-8")


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        pytest.param(zipped({}), "no conversations.json", id="empty"),
        pytest.param(zipped({"a.txt": "PRIVATE", "b.txt": "PRIVATE"}), "no conversations.json", id="other-files"),
        pytest.param(zipped(EXPORT)[:-30], "cut off or damaged", id="cut"),
        pytest.param(with_index_field(zipped(EXPORT), 16, "<I", 1), "cut off or damaged", id="checksum"),
        pytest.param(with_index_field(zipped(EXPORT), 24, "<I", 10), "cut off or damaged", id="understated-size"),
        pytest.param(with_index_field(zipped(EXPORT), 24, "<I", 2**30), "expands past the limit", id="bomb"),
        pytest.param(with_index_field(zipped(EXPORT), 8, "<H", 1), "password", id="encrypted"),
        pytest.param(zipped(EXPORT, zipfile.ZIP_BZIP2), "unusual way", id="bzip2"),
        pytest.param(with_index_field(zipped({"a.zip": zipped(EXPORT)}), 16, "<I", 1), "damaged", id="inner-checksum"),
        pytest.param(zipped({"a.zip": zipped({"b.zip": zipped(EXPORT)})}), "limit of 2 zips", id="three-deep"),
    ],
)
def test_an_unreadable_zip_names_the_cause(read, archive, cause):
    with pytest.raises(ReadError, match=cause):
        read(archive, "export.zip")
