"""Whole copies of the embedded database, made with SQLite's online backup while it is in use."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from django.db import connection

from events.errors import Refusal
from events.services.backups.checksums import add_checksum
from events.services.system.storage import refusing_storage_faults, replacing

_WAIT_SECONDS = 20
# A backup travels on USB sticks and by e-mail, so it must not let anyone in.
_SIGN_IN_TABLES = ("django_session", "events_signinlink")
_CONTENTS = (
    "SELECT version FROM events_event",
    "SELECT version FROM events_season",
    "SELECT id, name, phone, email, merged_into_id FROM events_person",
)


def is_embedded() -> bool:
    return connection.vendor == "sqlite"


def require_embedded() -> None:
    if not is_embedded():
        raise Refusal(
            "This site keeps its data in PostgreSQL. Back it up with pg_dump and restore it with "
            "pg_restore, or move one event with export_event and import_event."
        )


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def opened(path: Path) -> "closing[sqlite3.Connection]":
    """A connection apart from Django's. It fails if the file does not exist."""
    uri = f"file:{quote(os.fsencode(path))}?mode=rw"
    return closing(sqlite3.connect(uri, uri=True, timeout=_WAIT_SECONDS, isolation_level=None))


def write_snapshot(path: Path) -> None:
    """Writes everything committed so far to one file, and checks that file."""
    with replacing(path) as draft:
        with opened(live_file()) as live, opened(draft) as copy:
            copy.execute("PRAGMA journal_mode=OFF")  # a draft that fails is thrown away
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=OFF")  # again, as it took on the original's WAL
            check_intact(copy)
            copy.execute("PRAGMA secure_delete=ON")
            for table in tables_of(copy).intersection(_SIGN_IN_TABLES):
                copy.execute(f"DELETE FROM {table}")
        add_checksum(draft)


def overwrite_live(source: Path, *, first: Callable[[], Path]) -> Path:
    """Replace the database in one transaction, which every open connection then sees.

    `first` runs once writers are shut out, while the old content can still be read. So no save can
    fall between a copy that it takes and the replacement. If it raises, nothing is replaced.
    Returns the path of that copy, as `first` gave it.
    """
    kept: list[Path] = []

    def after_step(status: int, remaining: int, total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise Refusal("The database is busy with a long job. Wait for it, then try again.")
        if not kept:
            kept.append(first())

    with opened(source) as backup, opened(live_file()) as live:
        backup.backup(live, pages=1, progress=after_step)
    return kept[0]


def scrub_live_file() -> None:
    """Rewrites the database and empties its write-ahead log, since both keep deleted text."""
    if is_embedded():
        with refusing_storage_faults(), connection.cursor() as cursor:
            cursor.execute("VACUUM")
            (busy, *_) = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if busy:
            raise Refusal("The database is busy with a long job. Wait for it, then try again.")


def check_intact(database: sqlite3.Connection, *, thorough: bool = False) -> None:
    check = "integrity_check" if thorough else "quick_check"
    (verdict,) = database.execute(f"PRAGMA {check}(1)").fetchone()
    if verdict != "ok":
        damage = sqlite3.DatabaseError(verdict)
        damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise damage


def tables_of(database: sqlite3.Connection) -> set[str]:
    rows = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in rows}


def contents_of(path: Path) -> list[set[object]]:
    """Equal for two databases that hold the same. Events and seasons have versions to go by."""
    with opened(path) as database:
        return [set(database.execute(query)) for query in _CONTENTS]
