"""Reading each row of a roster: its team's number and name, its players and its status."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from events.files.grid import Row, quoted, rows_named, team_number
from events.files.listing import Listing
from events.files.roster_captions import captions, is_plain_caption, words_in
from events.files.roster_columns import is_exported, names_partners
from events.files.roster_names import (
    as_couple,
    holds_surname,
    is_full_name,
    is_nobody,
    is_placeholder,
    partner_in,
    split_names,
    without_contacts,
    without_list_mark,
    without_team_name,
)
from events.files.roster_notes import Settled
from events.files.roster_statuses import (
    NOT_PLAYING,
    PLAYING,
    STAND_IN,
    WITHDRAWN,
    hints_at_not_playing,
    is_not_playing_title,
    read_status,
)
from events.models.team import HIGHEST_NUMBER, NAME_LENGTH
from events.wording import listed

_CONTACT = re.compile(r"\S@\S+\.\w|\b\d{3}[-.]\d{4}\b|(\d[ ()]{0,2}){10}")


@dataclass
class Entry:
    """One row. Its notes and faults matter only if it is imported."""

    row: Row
    number: int | None
    name: str
    players: list[str] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)  # what stands where a name is missing
    couple: str = ""  # as written, if one surname was given to both players
    status: str = PLAYING
    status_text: str = ""
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def read_entries(listing: Listing, notes: list[str]) -> list[Entry]:
    """Adds a note for each row that it leaves out, unless that is only a number on a blank line."""
    above = [row for row in listing.grid.rows if row.number < listing.header_row]
    notes += (
        _left_out(row, "is above the headings", is_plain_caption(row, above_headings=True))
        for row in above
        if not _joined(listing, row)
    )
    titles = captions(listing.rows, has_header=bool(listing.header_row))
    named = listing.places.keys() - {"number", "status"}
    entries, section = [], ""
    typed_freely = names_partners(listing.headings, listing.roles)
    unknown: dict[str, list[Row]] = defaultdict(list)
    for row in listing.rows:
        if row in titles:
            notes.append(_left_out(row, "looks like a title or a footer", is_plain_caption(row)))
            section = _section_title(listing, row)
        elif any(listing.value(row, role) for role in named):
            entries.append(entry := _read_row(listing, row, typed_freely))
            for text in _read_statuses(listing, entry, section):
                unknown[text].append(row)
        elif any(map(_has_letters, words_in(row))):
            notes.append(_left_out(row, "names no players"))
    notes += (
        f"The status {quoted(text)}, in {rows_named(rows)}, is not one that we know. "
        "It is taken to mean playing."
        for text, rows in unknown.items()
    )
    return entries


def _section_title(listing: Listing, row: Row) -> str:
    """A title such as "Waiting list" speaks for the rows below. A lone status does not."""
    (column, title), *others = ((n, cell) for n, cell in enumerate(row.cells) if cell)
    leads = column <= min(listing.places.values()) and listing.roles[column] != "status"
    return title if leads and not others and is_not_playing_title(title) else ""


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _joined(listing: Listing, row: Row) -> bool:
    """Whether the row is the upper half of a header that takes two rows."""
    pairs = zip(listing.headings, row.cells, strict=False)
    return sum(bool(cell) and heading.startswith(cell) for heading, cell in pairs) > 1


def _left_out(row: Row, why: str, is_plain: bool = False) -> str:
    note = (
        f"Row {row.number}, {quoted(', '.join(filter(None, row.cells)))}, {why}, and is left out."
    )
    return Settled(note) if is_plain else note


def _read_row(listing: Listing, row: Row, typed_freely: bool) -> Entry:
    written = listing.value(row, "number")
    entry = Entry(row, team_number(written), listing.value(row, "name"))
    if is_exported(listing.headings, listing.roles):
        # Our own export holds names that were accepted once, so none of them is refused.
        entry.players = [cell for cell in row.cells[2:4] if cell]
    else:
        _read_players(listing, entry, typed_freely)
        entry.faults += (
            f"{row} has a phone number or an e-mail address in {quoted(text)}. "
            "Names are shown to everyone, so leave only the name."
            for text in entry.players
            if _CONTACT.search(text[:200])
        )
    if (written or entry.number is not None) and not 1 <= (entry.number or 0) <= HIGHEST_NUMBER:
        entry.faults.append(
            f"{row} has {quoted(written or str(entry.number))} for the team's number. "
            f"Write a whole number from 1 to {HIGHEST_NUMBER:,}, or leave it empty."
        )
    entry.faults += (
        f"{row}: {quoted(text)} is over {NAME_LENGTH} letters long. Shorten it."
        for text in (entry.name, *entry.players)
        if len(text) > NAME_LENGTH
    )
    return entry


def _read_statuses(listing: Listing, entry: Entry, section: str) -> Iterator[str]:
    """Sets the entry's status from all its status columns, and yields any unknown status."""
    said: dict[str | None, str] = {NOT_PLAYING: section} if section else {}
    for role, heading, cell in zip(listing.roles, listing.headings, entry.row.cells, strict=False):
        if role == "status" and cell:
            text = cell if len(cell) > 5 or not heading else f"{heading.rstrip('?:')}: {cell}"
            said.setdefault(read_status(cell, heading), text)
        elif not role and hints_at_not_playing(cell):
            entry.notes.append(
                f"Row {entry.row.number} says {quoted(cell)} in a column that is left out. "
                "It is taken as playing."
            )
    entry.status = next((s for s in (NOT_PLAYING, STAND_IN, WITHDRAWN) if s in said), PLAYING)
    entry.status_text = said.get(entry.status, "")
    if None in said and entry.status == PLAYING:
        yield said[None]


def _read_players(listing: Listing, entry: Entry, typed_freely: bool) -> None:
    people = [_person(listing, entry.row, n) for n in (1, 2, 3)]
    if typed_freely and (name := partner_in(typed := people[1][0])) != typed:
        people[1] = name, people[1][1]
        read = f"is read as {name}" if name else "is not a name, and is left out"
        entry.notes.append(
            Settled(f"In {entry.row}, {quoted(without_contacts(typed, '…'))} {read}.")
        )
    people = list(filter(any, people))
    numbers = []
    for given, last in people:
        number, given = without_list_mark(given)
        numbers.append(number)
        if len(people) == 1 and not entry.name:
            entry.name, given = without_team_name(given)
            if entry.name:
                note = f"In {entry.row}, {quoted(entry.name)} is the team's name."
                entry.notes.append(Settled(note))
        entry.players += _names(entry, given, last, beside_partner=len(people) > 1)
    # "1. Ann Lee" numbers a team only when the row is the team, and its partner has no number.
    if numbers and numbers[0] is not None and not any(numbers[1:]) and len(entry.players) > 1:
        if "number" not in listing.places:
            entry.number = numbers[0]
        elif entry.number != numbers[0]:
            entry.notes.append(f"In {entry.row}, the {numbers[0]} before the name is left out.")


def _person(listing: Listing, row: Row, n: int) -> tuple[str, str]:
    """A player's cell, and the last name that is still to be added to it."""
    whole, first, last = (listing.value(row, f"{part}_{n}") for part in ("player", "first", "last"))
    if whole and not is_placeholder(whole) and (first or holds_surname(whole, last)):
        return whole, ""
    return first or whole, "" if is_placeholder(last) else last


def _names(entry: Entry, given: str, last: str, *, beside_partner: bool) -> Sequence[str]:
    names = split_names(given) or [""]
    # Beside a partner, a cell is one name whatever signs it holds, unless it is clearly two.
    if beside_partner and len(names) > 1 and not all(map(is_full_name, names)):
        names = [given]
        if not is_nobody(given):
            entry.notes.append(f"In {entry.row}, {quoted(given)} is read as one player.")
    surnames = split_names(last)
    if len(names) < 2 or len(surnames) != len(names):
        surnames = [last] * len(names)
    players = []
    for name, surname in zip(names, surnames, strict=True):
        whole = f"{name} {surname}".strip()
        if not (is_nobody(whole) or (len(names) > 1 and " " in name and is_nobody(name))):
            players.append(whole)
        elif _has_letters(whole):
            entry.phrases.append(whole)
    if len(players) == 2 and not last and (couple := as_couple(*players)):
        entry.notes.append(Settled(f"In {entry.row}, {quoted(given)} is read as {listed(couple)}."))
        entry.couple = given
        return couple
    return players
