"""Reading a file of pictures, and leaving each reading at the desk. Nothing here counts a sheet."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from events.errors import Refusal
from events.models import Event, Picture, PictureState
from events.services.common.changes import changing
from events.services.pictures.images import has_image, image_of, store_image
from events.services.pictures.waiting import is_of_one_sheet, waiting_pictures
from events.services.printing.sheet_codes import identify_sheet
from events.services.scoresheets.board import find_table
from events.services.scoresheets.earlier_rules import is_of_singles
from reading.errors import Unreadable
from reading.picture_limits import HEAD, check_file
from reading.readings import SheetReading
from scoring.sheet import Sheet

if TYPE_CHECKING:
    from PIL.Image import Image

    from reading.finding import FoundPage


@dataclass(frozen=True)
class Source:
    name: str
    who: str
    from_table: str = ""  # the token of the table whose own phone sent it
    automatic: bool = False


class Outcome(NamedTuple):
    """What became of one page of a file."""

    name: str
    key: str = ""  # its picture's
    is_repeat: bool = False  # that picture was here already
    refusal: str = ""


def read_file(event: Event, data: bytes, source: Source, *, skip: int = 0) -> Iterator[Outcome]:
    """A page at a time, so that the caller can do urgent work between them."""
    from reading.picture_files import pictures_in

    name = source.name
    try:
        is_pdf = check_file(data[:HEAD], len(data)) == "PDF"
        for number, image in islice(enumerate(pictures_in(data), 1), skip, None):
            yield _read_page(event, image, source, f"{name}, page {number}" if is_pdf else name)
    except Unreadable as reason:
        yield Outcome(name, refusal=str(reason))


def _read_page(event: Event, image: "Image", source: Source, name: str) -> Outcome:
    # These load OpenCV and the model, which the web server must not.
    from reading.finding import find_sheet
    from reading.picture_files import as_jpeg

    try:
        found = find_sheet(image)
        printed = identify_sheet(event, found.code)
        if printed.page is None:
            raise Refusal(printed.warnings[-1])
        picture = Picture(
            event=event,
            name=name,
            who=source.who,
            from_table=source.from_table,
            code_text=str(found.code),
        )
        _require_own_table(picture)
        others = _read_with_other_pages(picture, found)
        kept = leave_at_desk(picture, as_jpeg(found.picture), others, automatic=source.automatic)
    except (Unreadable, Refusal) as reason:
        return Outcome(name, refusal=str(reason))
    return Outcome(name, kept.key, is_repeat=kept is not picture)


def _read_with_other_pages(picture: Picture, found: "FoundPage") -> list[Picture]:
    """Sums cross the pages of a long sheet, so those that wait are read again with this one."""
    from reading.finding import FoundPage
    from reading.sheets import read_sheet

    rules, pages = picture.event.rules, {found.code.page: (picture, found)}
    for each in waiting_pictures(picture.event) if found.code.pages > 1 else ():
        if is_of_one_sheet(picture, each) and each.code.page not in pages:
            with suppress(Unreadable):
                pages[each.code.page] = each, FoundPage.from_jpeg(each.code, image_of(each.key))
    columns = tuple(map(str, found.code.teams)) or ("",) * found.code.grid.teams
    singles = is_of_singles(picture.event, Sheet(columns))
    reading = read_sheet(rules, [pages[number][1] for number in sorted(pages)], singles=singles)
    by_place = {(box.side, box.round, box.field): box for box in reading.boxes}
    for each, _ in pages.values():
        page = each.code.page_under(rules)
        assert page
        boxes = (by_place[box.side, box.round, box.field] for box in page.boxes)
        each.read = SheetReading(tuple(boxes)).as_json()
    return [each for each, _ in pages.values() if each is not picture]


def leave_at_desk(
    picture: Picture, jpeg: bytes, read_again: Sequence[Picture] = (), *, automatic: bool = False
) -> Picture:
    """Stores it, or returns the picture that it repeats."""
    picture.digest = hashlib.sha256(jpeg).hexdigest()
    with changing(picture.event, by=picture.who) as change:
        earlier = _earlier_copy(picture) or (automatic and _lookalike(picture))
        if earlier:
            if earlier.digest == picture.digest and not has_image(earlier.key):
                store_image(earlier.key, jpeg)
            return earlier
        store_image(picture.key, jpeg)
        picture.save()
        Picture.objects.bulk_update(read_again, ["read"])
        change.log(f"Took a picture of {picture}")
    return picture


def _require_own_table(picture: Picture) -> None:
    if not picture.from_table:
        return
    code, table = picture.code, find_table(picture.event, token=picture.from_table)
    if table is None or (code.game, code.table) != (table.game.number, table.number):
        raise Refusal(
            f"This is {picture}, not your table's own sheet. Please hand it in at the desk."
        )


def _earlier_copy(picture: Picture) -> Picture | None:
    return next(filter(_is_in_use, picture.event.pictures.filter(digest=picture.digest)), None)


def _lookalike(picture: Picture) -> Picture | None:
    """The webcam sees a sheet for as long as it is held up, and never reads it quite the same."""
    earlier = picture.event.pictures.filter(code_text=picture.code_text).order_by("-pk")
    alike = (each for each in earlier if _mostly_agree(each.reading, picture.reading))
    return next(filter(_is_in_use, alike), None)


def _is_in_use(picture: Picture) -> bool:
    """Whether it is at the desk or with a current sheet. Any other may be sent again."""
    if picture.state != PictureState.KEPT:
        return picture.state == PictureState.WAITING
    code = picture.code
    table = find_table(picture.event, game__number=code.game, number=code.table)
    return bool(table and table.revision and picture.key in table.revision.pictures)


def _mostly_agree(one: SheetReading, other: SheetReading) -> bool:
    pairs = [(a.value, b.value) for a, b in zip(one.boxes, other.boxes, strict=False)]
    written = [a == b for a, b in pairs if a or b]
    return bool(pairs) and 3 * sum(written) >= 2 * len(written)
