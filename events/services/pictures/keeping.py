"""Pictures after the desk: finding, exporting and deleting them."""

import io
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from zipfile import ZipFile

from django.db import transaction

from events.models import Event, Picture, PictureState, Revision
from events.services.common.changes import changing
from events.services.pictures.images import delete_image, has_image, image_of
from events.wording import counted


class Filed(NamedTuple):
    """The table whose history holds a picture. After a move it is not the one on the paper."""

    game: int
    table: int


def pictures_named(event: Event, keys: Sequence[str]) -> list[Picture]:
    return list(event.pictures.filter(key__in=keys)) if keys else []


def is_viewable(picture: Picture) -> bool:
    return picture.state != PictureState.DELETED and has_image(picture.key)


def where_filed(event: Event) -> dict[str, Filed]:
    revisions = Revision.objects.filter(table__game__event=event).exclude(pictures=[])
    rows = revisions.order_by("pk").values_list("pictures", "table__game__number", "table__number")
    return {key: Filed(game, table) for keys, game, table in rows for key in keys}


def export_pictures(event: Event) -> bytes:
    """A zip file, in which each is named by its game and table."""
    filed, uses, archive = where_filed(event), Counter[str](), io.BytesIO()
    with ZipFile(archive, "w") as files:
        for picture in event.pictures.exclude(state=PictureState.DELETED):
            if jpeg := image_of(picture.key):
                name = _export_name(picture, filed.get(picture.key))
                uses[name] += 1
                files.writestr(name + f"-{uses[name]}" * (uses[name] > 1) + ".jpg", jpeg)
    return archive.getvalue()


def delete_pictures(event: Event, keys: Sequence[str], *, by: str) -> int:
    """Erases the images for good. The scores stay, and histories say that a picture was there."""
    with changing(event, by=by, even_when_finalised=True) as change:
        doomed = event.pictures.filter(key__in=keys).exclude(state=PictureState.DELETED)
        if count := doomed.update(state=PictureState.DELETED):
            change.log(f"Deleted {counted(count, 'picture')}")
        # An imported copy of the event shows the same files.
        shared = Picture.objects.filter(key__in=keys).exclude(state=PictureState.DELETED)
        for key in set(keys) - set(shared.values_list("key", flat=True)):
            transaction.on_commit(partial(delete_image, key), robust=True)
    return count


def _export_name(picture: Picture, filed: Filed | None) -> str:
    code = picture.code
    game, table = filed or (code.game, code.table)
    name = f"game-{game}-table-{table}" if table else "spare"
    name += f"-page-{code.page}" * (code.pages > 1)
    return name if filed else f"not-entered/{name}"
