import io
import json

from analysis.engine.session import Session
from analysis.readers import read_paste, read_stream
from tests.readers.records import PRIVATE

PASTE = None


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def read_in_python(content, name="transcript.json", **options):
    if name is PASTE:
        return checked(read_paste(content, **options))
    return checked(read_stream(io.BytesIO(as_bytes(content)), name, **options))


def write_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def checked(reading):
    """Every reading is checked against the upload contract, and for text that must stay behind."""
    assert PRIVATE not in repr(reading)
    for session in reading.sessions:
        Session.model_validate(session)
    return reading
