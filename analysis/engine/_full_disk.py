"""Telling a full disk from other faults. It needs no Django, since every command uses it."""

import errno
import sqlite3
import sys
import tempfile
from pathlib import Path

from analysis.engine.environment import data_dir

# With less than this, an ordinary upload may not fit.
LEAST_ROOM_BYTES = 512 * 1024

# The disk, a quota, and a limit on one file's size.
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_POSTGRESQL_DISK_FULL = "53100"


def is_full_disk(error: BaseException | None) -> bool:
    """Whether that is the reason for this error, or for one that led to it."""
    seen = set()
    while error is not None and id(error) not in seen:
        if _says_full(error):
            return True
        seen.add(id(error))
        error = error.__cause__ or error.__context__
    return False


def _says_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        # Python looks for a temporary folder by writing to each, and then says only that it found none.
        return error.errno in _NO_ROOM or (str(error.strerror).startswith("No usable temporary") and not has_room())
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        # SQLite has a code for it, but gives a vaguer one for its side files, for a quota and for a size limit.
        is_vague = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
        return code == sqlite3.SQLITE_FULL or (is_vague and not has_room(data_dir()))
    if not hasattr(error, "sqlstate"):
        return False
    # A failure to connect has no code, and holds nobody's text.
    return error.sqlstate == _POSTGRESQL_DISK_FULL if error.sqlstate else "No space left on device" in str(error)


def has_room(folder: Path | None = None) -> bool:
    """In that folder, or else for temporary files. It writes, because a count of free blocks knows of no quota."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(LEAST_ROOM_BYTES))
    except FileNotFoundError:
        return folder is not None
    except OSError as error:
        return error.errno not in _NO_ROOM
    return folder is None or not _is_at_size_limit(folder)


def _is_at_size_limit(folder: Path) -> bool:
    if sys.platform == "win32":
        return False
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_FSIZE)
    if limit == resource.RLIM_INFINITY:
        return False
    return any(path.stat().st_size + LEAST_ROOM_BYTES > limit for path in folder.glob("*.sqlite3*"))
