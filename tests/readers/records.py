"""Builders for small transcripts. Whatever the person didn't type carries the word PRIVATE."""

import io
import json
import zipfile

PRIVATE = "PRIVATE"


def lines(*records):
    return "".join((record if isinstance(record, str) else json.dumps(record)) + "\n" for record in records)


def text_block(text):
    return {"type": "text", "text": text}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str | bytes) else json.dumps(content))
    return buffer.getvalue()


def gpt_message(role, *parts, content_type="text", **fields):
    return {"author": {"role": role}, "content": {"content_type": content_type, "parts": list(parts)}, **fields}


def gpt_tree(*messages, **fields):
    """Laid out like a 2026 export: no children lists, and keys out of order."""
    mapping = {"n0": {"message": None, "parent": None}}
    for number, message in enumerate(messages, 1):
        mapping = {f"n{number}": {"message": message, "parent": f"n{number - 1}"}, **mapping}
    return {"title": "PRIVATE title", "mapping": mapping, "current_node": f"n{len(messages)}", **fields}


def gpt_chat(*prompts, **fields):
    pairs = [(gpt_message("user", prompt), gpt_message("assistant", "PRIVATE reply")) for prompt in prompts]
    return gpt_tree(*(message for pair in pairs for message in pair), **fields)


def claude_code(record_type, content, **fields):
    message = {"role": record_type, "content": content}
    return {"type": record_type, "sessionId": "s1", "parentUuid": None, "message": message, **fields}


def codex(record_type, **payload):
    return {"timestamp": "2026-05-01T09:30:00.000Z", "type": record_type, "payload": payload}


CODEX_META = codex("session_meta", id="t1", source="cli")


def codex_event(message, **fields):
    return codex("event_msg", type="user_message", message=message, **fields)


def own_session(*prompts, **fields):
    return {"source": "chatgpt", "kind": "chat", "turns": [{"text": text, "reply": None} for text in prompts], **fields}


def prompts(reading):
    return [[turn["text"] for turn in session["turns"]] for session in reading.sessions]


def replies(reading):
    """(length, has_code, has_error) after each turn of the first session."""
    return [turn["reply"] and tuple(turn["reply"].values()) for turn in reading.sessions[0]["turns"]]


def counted(reading):
    return " ".join(reading.notices + reading.left_out)
