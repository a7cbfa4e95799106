"""Writing files safely, and saying in plain words why the disk or the database would not."""

import errno
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError
from filelock import BaseFileLock, FileLock

from events.errors import Refusal

UNFINISHED = ".unfinished"

_FULL = "The disk is full, so nothing was saved. Delete some files from it, then try again."
_READ_ONLY = (
    "handfoot cannot write to its data folder, {folder}, so nothing was saved. "
    "Make the folder writable, or set HANDFOOT_DATA_DIR to one that is."
)
_DAMAGED = (
    "The database is damaged. Stop handfoot, and bring back the file with the highest number in "
    "{backups} with the restore command."
)
_SQLITE_FAULTS = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: (
        "The disk that holds {folder} is full or failing, so nothing was saved. "
        "Delete some files from it, then try again."
    ),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "The database is busy with a long job, so nothing was saved. Try again.",
}


def backups_folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def data_lock(name: str) -> BaseFileLock:
    """A lock among all the threads and processes that use this data folder."""
    return FileLock(Path(settings.DATA_DIR, f"{name}.lock"))


def sqlite_code(error: BaseException | None) -> int:
    """SQLite's primary result code, or 0 for an error that is not SQLite's."""
    cause = error.__cause__ if isinstance(error, DatabaseError) else error
    return getattr(cause, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def explain_fault(error: BaseException | None) -> str:
    """What to tell the user if the disk or the database file is to blame; otherwise ""."""
    explanation = _SQLITE_FAULTS.get(sqlite_code(error), "")
    if isinstance(error, OSError):
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            explanation = _FULL
        elif _concerns_data_folder(error):
            explanation = _READ_ONLY
    return explanation.format(folder=settings.DATA_DIR, backups=backups_folder())


@contextmanager
def refusing_storage_faults() -> Iterator[None]:
    """Put it around a transaction: a full disk is then a refusal, and forms keep what was typed."""
    try:
        yield
    except (OSError, sqlite3.Error, DatabaseError) as error:
        if explanation := explain_fault(error):
            raise Refusal(explanation) from error
        raise


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty file that only this user can read, removed afterwards."""
    # Not `tempfile`, which on Windows tries a write-protected folder again without end.
    path = folder / f"{secrets.token_hex(8)}{UNFINISHED}"
    path.touch(mode=0o600, exist_ok=False)
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write to the yielded file. It takes the place of `path` only once it is whole, on disk."""
    with scratch_file(path.parent) as draft:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)


def _concerns_data_folder(error: OSError) -> bool:
    if not isinstance(error.filename, str) or isinstance(error, FileNotFoundError):
        return False
    path = Path(error.filename)
    return path.is_relative_to(settings.DATA_DIR) or settings.DATA_DIR.is_relative_to(path)
