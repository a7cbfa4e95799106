"""Bringing a backup back. The file is checked first, and what it replaces is kept."""

import shutil
import sqlite3
from pathlib import Path
from typing import IO

from django.core.cache import cache
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from events.errors import Refusal
from events.services.backups.backups import back_up
from events.services.backups.checksums import verify_and_remove_checksum
from events.services.backups.folders import folders_on_sticks
from events.services.backups.pictures import fetch_pictures_from
from events.services.backups.snapshots import (
    check_intact,
    live_file,
    opened,
    overwrite_live,
    require_embedded,
    tables_of,
)
from events.services.common import form_guard
from events.services.system.database import make_data_folder, prepare_database, refuse_newer
from events.services.system.storage import (
    backups_folder,
    data_lock,
    is_damage,
    refusing_storage_faults,
    replacing,
    scratch_file,
    sqlite_code,
)

_SQLITE_HEADER = b"SQLite format 3\0"
_DISK_FAULTS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


def restore(file: IO[bytes], name: str, *, database_in_use: bool, session: str = "") -> Path | None:
    """Make the file the database. Returns where the replaced one is kept, if there was one.

    `session` is the key of the one sign-in to keep, so that a second press is still signed in.
    """
    require_embedded()
    with refusing_storage_faults():
        make_data_folder()
        backups_folder().mkdir(exist_ok=True)
        with data_lock("backups"), scratch_file(backups_folder()) as staged:
            form_guard.refuse_repeat()
            _stage(file, name, staged)
            if session:
                _copy_session(session, staged)
            kept = _replace_in_use(staged) if database_in_use else _replace_at_rest(staged)
            prepare_database()
            form_guard.issue_receipt("Restored the backup.")
    cache.clear()
    fetch_pictures_from(*folders_on_sticks())
    return kept


def _copy_session(key: str, staged: Path) -> None:
    with opened(live_file()) as live, opened(staged) as copy:
        rows = live.execute("SELECT * FROM django_session WHERE session_key = ?", [key])
        copy.executemany("REPLACE INTO django_session VALUES (?, ?, ?)", rows)


def _stage(file: IO[bytes], name: str, staged: Path) -> None:
    header = file.read(len(_SQLITE_HEADER))
    if header != _SQLITE_HEADER:
        hint = "Choose a file whose name ends in .sqlite3."
        if b"{" in header:
            hint = "If it is one exported event, import it as an event instead."
        raise Refusal(f"{name} is {'not a handfoot backup' if header else 'empty'}. {hint}")
    with staged.open("wb") as copy:
        copy.write(header)
        shutil.copyfileobj(file, copy)
    if not verify_and_remove_checksum(staged):
        raise _damaged(name)
    try:
        with opened(staged) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            check_intact(database, thorough=True)
            _check_contents(database, name, staged.stat().st_size)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if sqlite_code(error) in _DISK_FAULTS:
            raise
        raise _damaged(name) from error


def _check_contents(database: sqlite3.Connection, name: str, size: int) -> None:
    if not tables_of(database) >= {"django_migrations", "events_event"}:
        raise Refusal(f"{name} is another program's database, not a handfoot backup.")
    applied = set(database.execute("SELECT app, name FROM django_migrations"))
    loader = MigrationLoader(None)
    refuse_newer(name, applied, loader)
    (page_size,) = database.execute("PRAGMA page_size").fetchone()
    # SQLite reads a last page that was cut short as if it ended in zeros.
    if size % page_size or database.execute("PRAGMA foreign_key_check").fetchone():
        raise _damaged(name)
    needed = {step for migration in applied for step in loader.graph.forwards_plan(migration)}
    if not needed | {("events", "0001_initial")} <= applied:
        raise _damaged(name)
    # Reading every column finds what SQLite's own checks pass: a lost table, or garbled text.
    for model in loader.project_state(list(applied)).apps.get_models():
        columns = ", ".join(f"[{field.column}]" for field in model._meta.concrete_fields)
        for _row in database.execute(f"SELECT {columns} FROM [{model._meta.db_table}]"):
            pass


def _replace_in_use(staged: Path) -> Path:
    return overwrite_live(staged, first=lambda: back_up("before restore"))


def _replace_at_rest(staged: Path) -> Path | None:
    """With no server, the database may be missing or too damaged to open."""
    kept = None
    if live_file().exists() and live_file().stat().st_size:
        try:
            return _replace_in_use(staged)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            kept = backups_folder() / f"damaged_{timezone.localtime():%Y-%m-%d_%H.%M.%S}"
            kept.mkdir(exist_ok=True)
    connection.close()
    with replacing(live_file()) as draft:
        shutil.copyfile(staged, draft)
        # An old write-ahead log would be played over the new file, so it goes too.
        for part in live_file().parent.glob(f"{live_file().name}*"):
            part.replace(kept / part.name) if kept else part.unlink()
    return kept


def _damaged(name: str) -> Refusal:
    return Refusal(
        f"{name} is damaged or was not copied whole, so nothing was changed. "
        "Copy it again, or choose an earlier backup."
    )
