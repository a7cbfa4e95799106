"""Keeping only a list's rows that have a chosen value, such as one sport."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from events.errors import Refusal
from events.files.grid import Row, quoted, rows_named
from events.files.listing import Listing
from events.files.roster_notes import Settled
from events.files.roster_sports import (
    OUR_GAME,
    has_other_sports,
    sport_column,
    value_key,
    values_in,
)
from events.files.roster_statuses import is_not_playing_title, read_status
from events.wording import counted, listed

MOST_VALUES = 60  # in a column that is worth choosing by
MOST_VALUES_TOLD = 20


class Only(NamedTuple):
    """A row needs one of the values that are given for each column."""

    column: str
    value: str

    @classmethod
    def parse(cls, text: str) -> "Only":
        column, equals, value = text.partition("=")
        if not (equals and column.strip()):
            raise Refusal(
                f'{quoted(text)} is not COLUMN=VALUE. Write it as in --only "Sport=Hand & Foot".'
            )
        return cls(column.strip(), value.strip())


class Kept(NamedTuple):
    listing: Listing
    notes: list[str]


def keep_rows(listing: Listing, only: Iterable[Only]) -> Kept:
    """Refuses a column that the file lacks, or a value that no row has, with those it has."""
    wanted: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for heading, value in only:
        columns = _columns_headed(listing, heading)
        if not any(_has(row, columns, value) for row in listing.rows):
            raise Refusal(
                f"No row has {quoted(value)} under {quoted(listing.headings[columns[0]])}. "
                f"Choose from {values_told(listing, columns[0])}."
            )
        wanted[columns].append(value)
    if not wanted:
        return Kept(listing, [])
    kept = {
        row
        for row in listing.rows
        if all(any(_has(row, columns, v) for v in values) for columns, values in wanted.items())
    }
    asked = " and ".join(
        f"{' or '.join(map(quoted, values))} under {quoted(listing.headings[columns[0]])}"
        for columns, values in wanted.items()
    )
    if not kept:
        raise Refusal(f"No one row has {asked}. Choose by fewer columns.")
    notes: list[str] = [
        Settled(f"Kept {len(kept):,} of {counted(len(listing.rows), 'row')}, with {asked}.")
    ]
    for columns, values in wanted.items():
        notes += _near_misses(listing, columns, values)
    rows = [row for row in listing.rows if row in kept or _is_section_title(row)]
    return Kept(replace(listing, rows=rows), notes)


def value_counts(listing: Listing, column: int) -> list[tuple[str, int]]:
    """Each value as first written, with how many rows have it. The commonest come first."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for cell, rows in Counter(row.cell(column) for row in listing.rows).items():
        for value in dict.fromkeys(spellings.setdefault(value_key(v), v) for v in values_in(cell)):
            counts[value] += rows
    return counts.most_common()


def values_told(listing: Listing, column: int) -> str:
    told = (
        f"{quoted(value) if value else 'nothing'} ({counted(rows, 'row')})"
        for value, rows in value_counts(listing, column)
    )
    return listed(told, most=MOST_VALUES_TOLD)


def choosable_columns(listing: Listing) -> list[int]:
    """Those that sort the rows into a few kinds, as a sport or a town does and a phone does not."""
    likely = likely_choice(listing)[0]
    return [
        column
        for column, (heading, role) in enumerate(zip(listing.headings, listing.roles, strict=True))
        if column == likely
        or (heading and role in ("", "status") and _has_few_values(listing, column))
    ]


def likely_choice(listing: Listing) -> tuple[int | None, list[str]]:
    """The column that is most likely wanted, with the values in it that mean our game."""
    for column, heading in enumerate(listing.headings):
        if OUR_GAME.search(heading) and not listing.roles[column]:  # a column for each sport
            values = [value for value, _ in value_counts(listing, column)]
            ticks = [v for v in values if v and read_status(v, "playing") == ""]
            if ticks and len(ticks) < len(values):
                return column, ticks
    sport = sport_column(listing.headings, listing.rows)
    if sport is not None and has_other_sports(listing.headings, listing.rows):
        return sport, [value for value, _ in value_counts(listing, sport) if OUR_GAME.search(value)]
    spare = [n for n, role in enumerate(listing.roles) if listing.headings[n] and not role]
    ours = (n for n in spare if any(OUR_GAME.match(row.cell(n)) for row in listing.rows))
    return next((n for n in (*ours, sport) if n in spare and _has_few_values(listing, n)), None), []


def _has_few_values(listing: Listing, column: int) -> bool:
    cells = {row.cell(column) for row in listing.rows}
    if not 1 < len(cells) <= MOST_VALUES**2 or any("@" in cell for cell in cells):
        return False
    return len(value_counts(listing, column)) <= min(MOST_VALUES, len(listing.rows) - 1)


def _columns_headed(listing: Listing, wanted: str) -> tuple[int, ...]:
    key = value_key(wanted).rstrip(":?*")
    headings = enumerate(listing.headings)
    if columns := tuple(n for n, h in headings if h and value_key(h).rstrip(":?*") == key):
        return columns
    others = listed((quoted(heading) for heading in listing.headings if heading), most=40)
    step = f"Choose from {others}." if others else "Put a row of headings above the list."
    raise Refusal(f"The file has no column headed {quoted(wanted)}. {step}")


def _has(row: Row, columns: Sequence[int], value: str) -> bool:
    wanted = set(map(value_key, values_in(value)))
    return any(wanted.issubset(map(value_key, values_in(row.cell(n)))) for n in columns)


def _near_misses(listing: Listing, columns: Sequence[int], values: list[str]) -> Iterator[str]:
    """Rows that name our game in other words, such as "Hand & Foot Doubles"."""
    if not any(map(OUR_GAME.search, values)):
        return
    missed: dict[str, list[Row]] = defaultdict(list)
    for row in listing.rows:
        cell = row.cell(columns[0])
        if OUR_GAME.search(cell) and not any(_has(row, columns, value) for value in values):
            missed[cell].append(row)
    for cell, rows in missed.items():
        yield f"{quoted(cell)}, in {rows_named(rows)}, was not chosen, and is left out."


def _is_section_title(row: Row) -> bool:
    """A title such as "Waiting list" is kept, since it speaks for the rows below it."""
    cells = [cell for cell in row.cells if cell]
    return len(cells) == 1 and is_not_playing_title(cells[0])
