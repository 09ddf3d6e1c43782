"""Whether there is room to store an upload. It is found out afresh each time, so it mends itself."""

from pathlib import Path

from django.db import OperationalError, connection, transaction

from analysis.engine._full_disk import LEAST_ROOM_BYTES, has_room, is_full_disk


def site_has_room() -> bool:
    # The web server keeps a large body in a temporary file.
    return has_room() and (_sqlite_has_room() if connection.vendor == "sqlite" else _postgresql_has_room())


def _sqlite_has_room() -> bool:
    pages = _pragma("max_page_count") - _pragma("page_count") + _pragma("freelist_count")
    return pages * _pragma("page_size") >= LEAST_ROOM_BYTES and has_room(Path(connection.settings_dict["NAME"]).parent)


def _pragma(name: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA {name}")
        return int(cursor.fetchone()[0])


def _postgresql_has_room() -> bool:
    """Its disk may be on another machine. With so little memory it must write these rows to a temporary file there."""
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'")
            cursor.execute("SELECT count(*) FROM generate_series(1, %s)", [LEAST_ROOM_BYTES // 14])  # bytes a row
    except OperationalError as error:
        return not is_full_disk(error)
    return True
