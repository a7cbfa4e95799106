"""The folders that hold backups: how the files are named, and which of them are kept."""

import os
import re
import string
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.text import slugify

from events.errors import Refusal
from events.services.system.storage import UNFINISHED, backups_folder, replacing

_STAMP = "%Y-%m-%d_%H.%M.%S.%f%z"  # local time, for whoever looks in the folder
_NAME = re.compile(r"handfoot_(?:no-([0-9]+)_)?(.+)_(.*)")  # release 1.0 wrote no number
_ALWAYS_KEPT = 20
# What a restore or an upgrade replaced exists nowhere else.
_KEPT_FOR_EVER = ("before-restore", "before-upgrade")
# Made on the second drive when it is chosen, and never again: an unplugged stick can leave an
# empty folder behind on the laptop's own disk, and that must not pass for the stick.
_SUBFOLDER = "handfoot-backups"


@dataclass(frozen=True, order=True)
class Backup:
    number: int  # orders the backups, because a laptop's clock can be set back
    made: datetime
    occasion: str
    path: Path

    @property
    def taken(self) -> str:
        return self.occasion.replace("-", " ")


def new_backup_name(occasion: str) -> str:
    """Numbered after those in both folders, as another laptop may have written to the stick."""
    folders = filter(None, (backups_folder(), second_folder()))
    last = max((backup.number for folder in folders for backup in backups_in(folder)), default=0)
    stamp, occasion = f"{timezone.localtime():{_STAMP}}", slugify(occasion).replace("_", "-")
    return f"handfoot_no-{last + 1:06}_{stamp}_{occasion}.sqlite3"


def backups_in(folder: Path) -> list[Backup]:
    """Newest first. Files with other names are not ours, and are never touched."""
    backups = []
    with suppress(OSError):  # a failing stick must not stop backups to this computer
        for path in folder.glob("handfoot_*_*.sqlite3"):
            with suppress(ValueError):
                [(number, stamp, occasion)] = _NAME.findall(path.stem)
                made = datetime.strptime(stamp, _STAMP)
                backups.append(Backup(int(number or 0), made, occasion, path))
    return sorted(backups, reverse=True)


def find_backup(name: str) -> Backup:
    for backup in backups_in(backups_folder()):
        if backup.path.name == name:
            return backup
    raise Refusal("That backup is no longer kept. Choose another from the list.")


def thin_out(folder: Path) -> None:
    """Keep the latest 20; then one an hour for two days, one a day for a month, one a month."""
    periods = set()
    for backup in backups_in(folder)[_ALWAYS_KEPT:]:
        if backup.occasion in _KEPT_FOR_EVER:
            continue
        period = _period(backup.made)
        if period in periods:
            with suppress(OSError):  # Windows will not delete a file that is being downloaded
                backup.path.unlink()
        periods.add(period)
    for draft in folder.glob(f"*{UNFINISHED}"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - 3600:
                draft.unlink()


def second_folder() -> Path | None:
    try:
        chosen = _choice_file().read_text(encoding="utf-8")
    except FileNotFoundError:
        return None
    return Path(chosen) if chosen else None


def choice_version() -> str:
    """Changes whenever the second folder is chosen or dropped."""
    return str(_choice_file().stat().st_mtime_ns) if _choice_file().exists() else "none"


def remember_second_folder(typed: str, seen: str | None) -> bool:
    """Returns False for a repeat. `seen` is the `choice_version` that the page showed.

    The choice is this computer's, so it is kept beside the database and not in it.
    """
    folder, current = _usable_folder(typed) if typed else None, second_folder()
    if seen in (None, choice_version()):
        with replacing(_choice_file()) as draft:
            draft.write_text(str(folder or ""), encoding="utf-8")
        return True
    if folder == current:
        return False
    since = f"backups were set to be copied to {current}" if current else "copying was stopped"
    raise Refusal(
        f"Nothing was changed, because {since} after the page was opened. "
        "Look it over, and press the button again if you still want to."
    )


def removable_drives() -> list[Path]:
    """Drives beside the system's own, which is where a USB stick shows up."""
    if os.name == "nt":
        drives = [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    else:
        patterns = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*")
        found = (path for pattern in patterns for path in Path("/").glob(pattern))
        drives = [path for path in found if os.path.ismount(path)]
    return [drive for drive in drives if os.access(drive, os.W_OK)]


def folders_on_sticks() -> list[Path]:
    """Where backups may be found, other than on this computer."""
    chosen = second_folder()
    return [*([chosen] if chosen else []), *(drive / _SUBFOLDER for drive in removable_drives())]


def _usable_folder(typed: str) -> Path:
    # Windows' "Copy as path" adds the quotes. Path.expanduser would raise on an unknown user.
    chosen = Path(os.path.expanduser(typed.strip('"')))  # noqa: PTH111
    folder = chosen if chosen.name == _SUBFOLDER else chosen / _SUBFOLDER
    try:
        if not chosen.is_absolute() or not folder.parent.is_dir():
            raise Refusal(f"There is no folder {chosen}. Plug the stick in, and give the path.")
        if folder.resolve().is_relative_to(settings.DATA_DIR.resolve()):
            raise Refusal("That is handfoot's own folder. Choose one on a USB stick.")
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise Refusal(f"That folder cannot be used: {error.strerror}. Choose another.") from error
    return folder


def _period(made: datetime) -> str:
    age = timezone.now() - made
    if age < timedelta(days=2):
        return f"{made:%Y-%m-%d %H}"
    return f"{made:%Y-%m-%d}" if age < timedelta(days=31) else f"{made:%Y-%m}"


def _choice_file() -> Path:
    return Path(settings.DATA_DIR, "second-folder.txt")
