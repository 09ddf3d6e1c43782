import os

import pytest

from analysis.readers import ReadError, read_folder
from tests.readers.hosts import write_folder
from tests.readers.records import claude_code, gpt_chat, lines, prompts, zipped

GENERATED = lines(claude_code("user", "PRIVATE"))
OTHER_FILES = {
    "README.md": "PRIVATE notes, which would pass for a prompt",
    "guide.md": "# PRIVATE\n" + "Some words.\n" * 9 + "User: PRIVATE\nAssistant: PRIVATE",
    "settings.json": {"token": "PRIVATE"},
    "empty.json": "",
    "latin.txt": "café PRIVATE".encode("latin-1"),
    "picture.png": b"\x89PNG",
    "code.zip": zipped({"README.txt": "PRIVATE"}),
    "p/subagents/a.jsonl": GENERATED,
    "p/agent-1.jsonl": GENERATED,
    "node_modules/x/log.jsonl": GENERATED,
}


def test_a_folder_gives_its_transcripts_and_counts_the_rest(read_files):
    files = {
        "p/1.jsonl": lines(claude_code("user", "Three")),
        "conversations.json": [gpt_chat("Two")],
        "saved.txt": "User: Four\nAssistant: PRIVATE",
        "a.zip": zipped({"conversations.json": [gpt_chat("One")], "chat.html": "PRIVATE"}),
    }
    reading = read_files(files | OTHER_FILES)
    assert (prompts(reading), reading.notices) == ([["One"], ["Two"], ["Three"], ["Four"]], ["Skipped 10 other files."])


def test_an_unpacked_export_leaves_its_attachments_unread(read_files):
    export = {"conversations-000.json": [gpt_chat("One")], "user.json": {}, "files/attached.jsonl": GENERATED}
    files = {f"export/{name}": content for name, content in export.items()}
    assert prompts(read_files({**files, "log.jsonl": lines(claude_code("user", "Two"))})) == [["One"], ["Two"]]


def test_a_cline_task_is_read_once(read_files):
    history = [{"role": "user", "content": "<task>\nOne\n</task>\n<environment_details>"}]
    files = {
        "1/ui_messages.json": [{"ts": 1, "say": "task", "text": "One"}],
        "1/api_conversation_history.json": history,
    }
    assert prompts(read_files(files)) == [["One"]]


def test_a_damaged_transcript_in_a_folder_is_named(read_files):
    files = {"a.jsonl": lines(claude_code("user", "One")), "b.zip": zipped({"a": "b"})[:-9], "conversations.json": "[{"}
    assert [notice[:43] for notice in read_files(files).notices] == [
        "b.zip in the folder: The zip is cut off or ",
        "conversations.json in the folder: It is cut",
    ]


def test_a_folder_with_no_transcript_says_so(read_files):
    with pytest.raises(ReadError, match=r"The folder holds no transcript that Rubric knows\. Skipped 10 other files"):
        read_files(OTHER_FILES)


def test_a_zipped_folder_reads_like_the_folder(read, read_files):
    files = {"saved.txt": "User: One\nAssistant: PRIVATE", **OTHER_FILES}
    assert read(zipped(files), "folder.zip") == read_files(files)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_pipes_and_links_in_a_folder_do_no_harm(tmp_path):
    write_folder(tmp_path, {"a.jsonl": lines(claude_code("user", "One"))})
    os.mkfifo(tmp_path / "pipe.json")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "gone.json").symlink_to(tmp_path / "nowhere")
    assert prompts(read_folder(tmp_path)) == [["One"]]


def test_progress_adds_up_to_the_whole(tmp_path):
    inner = zipped({"conversations.json": [gpt_chat("One")]})
    write_folder(
        tmp_path, {"a.jsonl": lines(claude_code("user", "Two")), "b.zip": zipped({"conversations.zip": inner})}
    )
    shares = []
    read_folder(tmp_path, shares.append)
    assert len(shares) == 3
    assert sum(shares) == pytest.approx(1, abs=0.01)
