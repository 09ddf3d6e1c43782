"""In Python alone. tests/browser/test_zst.py has what browsers do."""

import random

import pytest

from analysis.readers import ReadError, read_folder
from analysis.readers._zst import zstd
from tests.readers.hosts import read_in_python, write_folder
from tests.readers.records import claude_code, lines, prompts, zipped

FIRST, SECOND = (lines(claude_code("user", text)).encode() for text in ("One", "Twö"))
SKIPPABLE_FRAME = b"\x5a\x2a\x4d\x18\x02\0\0\0ab"


def packed(content):
    return zstd.compress(content, options={zstd.CompressionParameter.checksum_flag: 1})


def bomb(megabytes):
    return packed(FIRST) + packed(b"\n" * 2**20) * megabytes


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(packed(FIRST + SECOND), id="one frame"),
        pytest.param(packed(FIRST[:9]) + packed(b"") + packed(FIRST[9:] + SECOND), id="several frames"),
        pytest.param(SKIPPABLE_FRAME + packed(FIRST) + SKIPPABLE_FRAME + packed(SECOND), id="skippable frames"),
        pytest.param(zipped({"a.jsonl.zst": packed(FIRST + SECOND)}), id="in a zip"),
    ],
)
@pytest.mark.parametrize("name", ["a.jsonl.zst", "renamed"])
def test_it_reads_like_the_plain_file(content, name):
    assert read_in_python(content, name) == read_in_python(FIRST + SECOND)


def test_folders_and_zips_choose_it_by_its_unpacked_name(tmp_path):
    generated = packed(lines(claude_code("user", "PRIVATE")).encode())
    files = {
        "a.jsonl.zst": packed(FIRST),
        "b.txt.ZST": packed(b"User: Two\nAssistant: PRIVATE"),
        "agent-1.jsonl.zst": generated,
        "backup.tar.zst": generated,
        "notes.md.zst": packed(b"PRIVATE notes"),
    }
    for reading in (read_folder(write_folder(tmp_path, files)), read_in_python(zipped(files), "logs.zip")):
        assert (prompts(reading), reading.notices) == ([["One"], ["Two"]], ["Skipped 3 other files."])


def test_a_cut_between_records_is_reported():
    reading = read_in_python(packed(FIRST) + packed(SECOND)[:-9], "a.jsonl.zst")
    assert (prompts(reading), "cut off" in reading.notices[0]) == ([["One"]], True)


def test_a_cut_in_a_long_frame_keeps_what_came_before():
    texts = [random.Random(number).randbytes(2000).hex() for number in range(100)]
    content = packed(lines(*(claude_code("user", text) for text in texts)).encode())
    reading = read_in_python(content[:-5000], "a.jsonl.zst")
    (kept,) = prompts(reading)
    assert len(kept) > 50
    assert (kept, len(reading.notices)) == (texts[: len(kept)], 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(packed(FIRST)[:-9], "cut off or damaged", id="cut"),
        pytest.param(packed(FIRST)[:4], "cut off or damaged", id="signature"),
        pytest.param(packed(FIRST)[:-4] + b"0000", "cut off or damaged", id="checksum"),
        pytest.param(packed(FIRST) + b"PRIVATE", "cut off or damaged", id="trailing"),
        pytest.param(packed(b""), "empty", id="empty"),
        pytest.param(packed(packed(FIRST)), "UTF-8", id="packed twice"),
        pytest.param(bomb(20_000), "expands past the limit", id="bomb"),
        pytest.param(zipped({"a.jsonl.zst": bomb(20_000)}), "expands past the limit", id="bomb in a zip"),
    ],
)
def test_an_unreadable_one_names_the_cause(content, cause):
    with pytest.raises(ReadError, match=cause):
        read_in_python(content, "a.jsonl.zst")


def test_bombs_share_one_allowance_and_sink_nothing_else(tmp_path):
    files = {
        "a.jsonl.zst": bomb(65),
        "b.jsonl.zst": bomb(1),
        "c.jsonl.zst": b"\x28\xb5\x2f\xfd",
        "d.jsonl.zst": packed(SECOND),
    }
    shares = []
    reading = read_folder(write_folder(tmp_path, files), shares.append)
    assert prompts(reading) == [["Twö"]]
    assert [notice[:48] for notice in reading.notices] == [
        "a.jsonl.zst in the folder: The .zst file expands",
        "b.jsonl.zst in the folder: The .zst file expands",
        "c.jsonl.zst in the folder: The .zst file is cut ",
    ]
    assert 0 < sum(shares) <= 1
