"""Taking backups of the embedded database. One that fails warns, and never stops the event."""

import logging
import shutil
import sqlite3
import tempfile
from pathlib import Path

from django.db import connection

from events.errors import Refusal
from events.services.backups.folders import (
    backups_in,
    new_backup_name,
    remember_second_folder,
    second_folder,
    thin_out,
)
from events.services.backups.pictures import copy_pictures_to, fetch_pictures_from
from events.services.backups.snapshots import (
    contents_of,
    is_embedded,
    live_file,
    require_embedded,
    write_snapshot,
)
from events.services.system import warnings
from events.services.system.storage import (
    backups_folder,
    data_lock,
    explain_fault,
    is_damage,
    refusing_storage_faults,
    replacing,
)
from events.services.system.warnings import SystemWarning

logger = logging.getLogger(__name__)

MINUTES_BETWEEN_BACKUPS = 2


def back_up(occasion: str) -> Path:
    """Takes a backup and returns its path. Raises on failure, unlike the automatic backups."""
    folder = backups_folder()
    folder.mkdir(exist_ok=True)
    path = folder / new_backup_name(occasion)
    write_snapshot(path)
    warnings.clear(SystemWarning.BACKUP)
    thin_out(folder)
    _copy_to_second_folder(path)
    return path


def back_up_on(occasion: str) -> None:
    """Such as "before seating". Call it outside any transaction, or it does nothing."""
    if is_embedded() and not connection.in_atomic_block:
        _back_up_or_warn(occasion)


def back_up_changes() -> None:
    """Back up if anything has changed since the last backup, and catch the second folder up."""
    if not is_embedded():
        return
    newest = next(iter(backups_in(backups_folder())), None)
    try:
        live = contents_of(live_file())
        changed = live != contents_of(newest.path) if newest else any(live)
    except sqlite3.Error:
        changed = True
    if changed:
        _back_up_or_warn("during play")
    elif newest:
        warnings.clear(SystemWarning.BACKUP)
        _copy_to_second_folder(newest.path)


def save_backup(path: Path) -> None:
    """Writes a backup to a path that the user chose."""
    require_embedded()
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Name a file, such as {path / 'handfoot.sqlite3'}.")
    if str(path.resolve()).removesuffix("-wal").removesuffix("-shm") == str(live_file().resolve()):
        raise Refusal(f"{path} is the database itself. Choose another file.")
    try:
        write_snapshot(path)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"The backup could not be written to {path}. {_reason(error)}") from error


def fresh_backup() -> bytes:
    """The content of a new backup, to download."""
    require_embedded()
    with refusing_storage_faults(), tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "backup")
        write_snapshot(path)
        return path.read_bytes()


def choose_second_folder(typed: str, seen: str | None = None) -> None:
    """From now on copy each backup there too, starting with one now. "" stops the copying."""
    require_embedded()
    with refusing_storage_faults(), data_lock("backups"):
        if remember_second_folder(typed, seen):
            warnings.clear(SystemWarning.SECOND_FOLDER)
            if typed:
                back_up("on request")


def missing_second_folder_message(folder: Path) -> str:
    return (
        f"The second backup folder, {folder}, is not there. If it is on a USB stick, plug it "
        "back in. Backups are still being kept on this computer."
    )


def _back_up_or_warn(occasion: str) -> None:
    try:
        back_up(occasion)
    except (OSError, sqlite3.Error) as error:
        warnings.report(SystemWarning.BACKUP, f"The last automatic backup failed. {_reason(error)}")


def _copy_to_second_folder(backup: Path) -> None:
    if not (folder := second_folder()):
        return
    try:
        if not (folder / backup.name).exists():
            with replacing(folder / backup.name) as draft:
                shutil.copyfile(backup, draft)
            thin_out(folder)
        fetch_pictures_from(folder)
        copy_pictures_to(folder)
    except FileNotFoundError:
        # Pages look for the folder themselves, so their warning goes as soon as it is back.
        logger.warning(missing_second_folder_message(folder))
    except OSError as error:
        warnings.report(
            SystemWarning.SECOND_FOLDER,
            f"Backups cannot be copied to {folder}. {_reason(error)} They are still being kept on "
            "this computer.",
        )
    else:
        warnings.clear(SystemWarning.SECOND_FOLDER)


def _reason(error: OSError | sqlite3.Error) -> str:
    if is_damage(error):
        return explain_fault(error)
    reason = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return f"The system says: {reason.lower()}. Check that the folder is there and has room."
