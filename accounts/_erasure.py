"""Getting deleted text out of SQLite's files.

`secure_delete` zeroes a deleted row, but only in a new copy of its page in the write-ahead log, so the log has to be
written back and emptied. It also misses the scraps that a row left behind when it was moved between pages, which only
rebuilding the file removes.
"""

import random
import sqlite3
import time
from contextlib import closing

from django.db import connection, transaction

from accounts._receipts import forget_answers_about_the_deleted

# A rebuild holds up every writer for a time that grows with the file.
REBUILT_AT_ONCE_BYTES = 10 * 1024 * 1024
REBUILT_BY_CHORE_BYTES = 200 * 1024 * 1024

_PATIENCE_SECONDS = 3
# Writers wait while a checkpoint waits for readers, so it gives way often.
_TRY_SECONDS = 0.1
# The file's `user_version` while nothing has been deleted since its last rebuild.
_CLEAN = 1


def erase_after_commit() -> None:
    """Call it after deleting rows that hold what people wrote."""
    forget_answers_about_the_deleted()
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        # A new number each time, so that a rebuild can tell that it was overtaken by another deletion.
        cursor.execute(f"PRAGMA user_version = {random.randrange(_CLEAN + 1, 2**31)}")
    transaction.on_commit(lambda: _erase(REBUILT_AT_ONCE_BYTES), robust=True)


def finish_erasing() -> None:
    """A chore, for what a long read, a crash or the file's size left undone."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        _erase(REBUILT_BY_CHORE_BYTES)


def _erase(most_bytes: int) -> None:
    with closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as database:
        if not _empty_log(database):
            return
        deletion = _ask(database, "user_version")
        if deletion != _CLEAN and _bytes_in_use(database) <= most_bytes:
            _rebuild(database, deletion)


def _empty_log(database: sqlite3.Connection) -> bool:
    """False if a reader still needs it."""
    _wait_for_locks(database, _TRY_SECONDS)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while (is_busy := _ask(database, "wal_checkpoint(TRUNCATE)")) and time.monotonic() < deadline:
        time.sleep(_TRY_SECONDS)
    return not is_busy


def _rebuild(database: sqlite3.Connection, deletion: int) -> None:
    _wait_for_locks(database, _PATIENCE_SECONDS)
    database.execute("VACUUM")
    database.execute("BEGIN IMMEDIATE")
    if _ask(database, "user_version") == deletion:
        database.execute(f"PRAGMA user_version = {_CLEAN}")
    database.execute("COMMIT")
    _empty_log(database)


def _bytes_in_use(database: sqlite3.Connection) -> int:
    return (_ask(database, "page_count") - _ask(database, "freelist_count")) * _ask(database, "page_size")


def _wait_for_locks(database: sqlite3.Connection, seconds: float) -> None:
    database.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")


def _ask(database: sqlite3.Connection, pragma: str) -> int:
    return int(database.execute(f"PRAGMA {pragma}").fetchall()[0][0])
