"""Pictures follow the backups to the stick, and come back from it. Each is copied once."""

import logging
from pathlib import Path

from events.models import Picture, PictureState
from events.services.backups.snapshots import live_file, opened, tables_of
from events.services.pictures.images import has_image, image_name, image_of, store_image
from events.services.system.storage import replacing
from events.wording import counted

SUBFOLDER = "pictures"

logger = logging.getLogger(__name__)


def copy_pictures_to(folder: Path) -> None:
    """Adds those that a folder of backups lacks, and takes away those that were deleted."""
    copies = folder / SUBFOLDER
    there = {path.name for path in copies.glob("*.jpg")}
    for key, is_kept in _pictures().items():
        if is_kept and image_name(key) not in there and (jpeg := image_of(key)):
            copies.mkdir(exist_ok=True)
            with replacing(copies / image_name(key)) as draft:
                draft.write_bytes(jpeg)
        elif not is_kept and image_name(key) in there:
            (copies / image_name(key)).unlink(missing_ok=True)


def fetch_pictures_from(*folders: Path) -> None:
    """Brings back the missing pictures that these folders of backups have."""
    for key in _missing_keys():
        copies = (folder / SUBFOLDER / image_name(key) for folder in folders)
        try:
            if copy := next(filter(Path.is_file, copies), None):
                store_image(key, copy.read_bytes())
        except OSError as error:  # the scores matter more, and they are restored
            logger.warning("A picture could not be copied back: %s", error)


def missing_pictures_note() -> str:
    if not (missing := len(_missing_keys())):
        return ""
    return (
        f"This computer lacks {counted(missing, 'picture')} of the sheets. The scores are all "
        "here. To fetch the pictures, plug in the backups' stick and choose it on the Backups page."
    )


def _missing_keys() -> list[str]:
    return [key for key, is_kept in _pictures().items() if is_kept and not has_image(key)]


def _pictures() -> dict[str, bool]:
    """Whether each is kept. Not through Django: the backup before an upgrade has no such table."""
    with opened(live_file()) as database:
        if (table := Picture._meta.db_table) not in tables_of(database):
            return {}
        rows = database.execute(f"SELECT key, state FROM {table}").fetchall()
    kept = {key for key, state in rows if state != PictureState.DELETED}
    return {key: key in kept for key, _ in rows}
