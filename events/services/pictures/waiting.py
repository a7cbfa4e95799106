"""The pictures that wait at the desk: whose paper each is, and which to look at next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.core.cache import cache

from events.errors import Refusal
from events.models import Event, Picture, PictureState, Table
from events.services.common.changes import changing
from events.services.printing.sheet_codes import PaperState, PrintedSheet, identify_sheet
from events.services.scoresheets.board import find_table
from events.services.scoresheets.names import Names
from events.wording import listed
from reading.readings import SheetReading
from reading.sheet_code import names_digest

OPEN_SECONDS = 90  # for how long other scorers are sent to a different picture


@dataclass(frozen=True)
class Paper:
    """One table's sheet, as far as it has been photographed."""

    pages: list[Picture]  # at most one of each page, in order
    others: list[Picture]  # further pictures of the same table that are waiting
    printed: PrintedSheet
    table: Table | None  # None until a person has said whose paper it is

    @property
    def teams(self) -> list[str]:
        """From the left, which need not be their seats' order."""
        return [str(number) for number in self.printed.teams]

    @property
    def reading(self) -> SheetReading:
        return SheetReading(tuple(box for page in self.pages for box in page.reading.boxes))

    @property
    def missing_pages(self) -> list[int]:
        here = {page.code.page for page in self.pages}
        return [number for number in range(1, self.pages[0].code.pages + 1) if number not in here]

    @property
    def warnings(self) -> list[str]:
        """A scorer who placed the paper has answered what is said of its seating."""
        is_answered = self.table and self.printed.state == PaperState.STALE_SEATING
        return self.printed.warnings[1 if is_answered else 0 :]


def waiting_pictures(event: Event) -> list[Picture]:
    return [] if event.finalised else list(event.pictures.filter(state=PictureState.WAITING))


def waiting_for(table: Table) -> list[Picture]:
    waiting, wanted = waiting_pictures(table.game.event), (table.game.number, table.number)
    return [each for each in waiting if (each.code.game, each.code.table) == wanted]


def paper_of(event: Event, picture: Picture, shown: Sequence[str] | None = None) -> Paper:
    """The picture with the other pages of its sheet: those with the keys `shown`, if given."""
    code, printed = picture.code, identify_sheet(event, picture.code)
    is_settled = printed.state != PaperState.STALE_SEATING or picture.placed
    is_there = printed.table and printed.table.number == code.table
    table = find_table(event, pk=printed.table.pk) if printed.table else None
    table = table if is_settled and is_there else None
    waiting = waiting_for(table) if table else []
    pages = {code.page: picture}
    for each in waiting if shown is None else event.pictures.filter(key__in=shown):
        if is_of_one_sheet(picture, each):
            pages.setdefault(each.code.page, each)
    others = [each for each in waiting if each not in pages.values()]
    return Paper([pages[number] for number in sorted(pages)], others, printed, table)


def paper_sent_by(table: Table) -> Paper | None:
    """What the table's own phone last sent, while it waits and is beyond doubt this table's."""
    theirs = [each for each in waiting_for(table) if each.from_table == table.token]
    if not theirs:
        return None
    newest = {each.code.page: each.key for each in theirs}
    paper = paper_of(table.game.event, theirs[-1], list(newest.values()))
    return paper if paper.table else None


def is_of_one_sheet(one: Picture, other: Picture) -> bool:
    """Whether they were printed together. Nothing says so of spare sheets."""
    same_page = replace(other.code, page=one.code.page, grid=one.code.grid)
    return one.code.table is not None and one.code == same_page


def next_picture(event: Event, *, by: str, after: Picture | None = None) -> Picture | None:
    """The oldest that no other scorer has open. Those passed over come round again last."""
    waiting = [each for each in waiting_pictures(event) if each != after]
    open_to = cache.get_many([_opened(each) for each in waiting])

    def turn(picture: Picture) -> tuple[bool, bool]:
        return open_to.get(_opened(picture), by) != by, bool(after and picture.pk < after.pk)

    return min(waiting, key=turn, default=None)


def note_opened(pages: Sequence[Picture], *, by: str) -> None:
    cache.set_many({_opened(picture): by for picture in pages}, OPEN_SECONDS)


def place_picture(picture: Picture, table: Table, teams: Sequence[int], *, by: str) -> None:
    """Says whose paper it is. `teams` are in the order of its columns."""
    event = table.game.event
    with changing(event, by=by) as change:
        picture.refresh_from_db()
        now = find_table(event, pk=table.pk)
        seated = {seat.team.number: seat.team for seat in now.seats.all()} if now else {}
        if not set(teams) <= set(seated):
            raise Refusal(f"The seating of {table} has changed. Choose again.")
        if picture.state != PictureState.WAITING:
            raise Refusal("Someone else has dealt with this picture.")
        names = names_digest(seated[number].players for number in teams)
        code = replace(
            picture.code,
            game=table.game.number,
            table=table.number,
            teams=tuple(teams),
            names=names,
        )
        picture.code_text, picture.placed = str(code), True
        picture.save()
        change.edits(f"picture {picture.key}")
        change.log(f"Gave a picture to {Names(seated.values()).listed(teams)} at {table}")


def set_aside(event: Event, pictures: Sequence[Picture], *, by: str) -> None:
    with changing(event, by=by) as change:
        waiting = event.pictures.filter(state=PictureState.WAITING)
        if waiting.filter(pk__in=[each.pk for each in pictures]).update(
            state=PictureState.SET_ASIDE
        ):
            change.log(f"Set aside the picture of {listed(pictures)}")


def put_back(picture: Picture, *, by: str) -> None:
    """Returns a picture to the desk, as if it had just been read."""
    with changing(picture.event, by=by) as change:
        away = picture.event.pictures.filter(state=PictureState.SET_ASIDE).exclude(read=[])
        if away.filter(pk=picture.pk).update(state=PictureState.WAITING):
            change.log(f"Put the picture of {picture} back at the desk")


def _opened(picture: Picture) -> str:
    return f"picture-open:{picture.key}"
