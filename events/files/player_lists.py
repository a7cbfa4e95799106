"""Reading a list of single names, such as a club's members."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from events.errors import Refusal
from events.files.grid import Row, quoted
from events.files.listing import Listing, check_columns
from events.files.roster import checked_entries, doubts
from events.files.roster_captions import words_in
from events.files.roster_columns import PARTS, RosterColumns, names_partners, role_of
from events.files.roster_headings import read_heading
from events.files.roster_names import is_full_name, is_suffix, split_names, without_list_mark
from events.files.roster_notes import Settled
from events.files.roster_statuses import PLAYING
from events.files.roster_teams import ListedTeam
from events.models.team import MOST_TEAMS
from events.wording import folded, listed, split_name

# Headings that stand only over single names.
_PEOPLE = re.compile(
    r"(club |our |the )?(attendees|attendance|people|present|roster|regulars|tonight|who"
    r"|who (came|is here|is playing)|(member|name|attendance|sign.?in) (list|sheet))\W*"
)
_JOINED_IN_BRACKETS = re.compile(
    r"[(<\[][^)>\]]*([&+/]| and )"
)  # "Ann Lee (Tue/Thu)" is one person


class PlayerColumns:
    joins_worksheets = False
    repeatable: Container[str] = ("status",)
    labels = {
        "player_1": "Name",
        "first_1": "First name",
        "last_1": "Last name",
        "player_2": "A second player",
        "first_2": "A second player: first name",
        "last_2": "A second player: last name",
        "status": "Status, such as cancelled",
    }

    def header_score(self, cells: Sequence[str]) -> int:
        filled = [cell for cell in cells if cell]
        if len(filled) == 1 and read_heading(filled[0]).kind in ("first", "last"):
            return 2 * ("name" in folded(filled[0]))  # Christian is somebody
        return RosterColumns().header_score(cells) or 2 * any(map(_heads_people, cells[:1]))

    def assign(self, headings: Sequence[str], rows: Sequence[Row]) -> list[str]:
        if not any(headings):
            return _by_content(len(headings), rows[:500])
        roles = RosterColumns().assign(headings, rows)
        if not any(role.endswith("_1") for role in roles) and _heads_people(headings[0]):
            roles[0] = "player_1"
        if names_partners(headings, roles):  # a partner who plays has a row too
            roles = ["" if role.endswith("_2") else role for role in roles]
        return [role if role in self.labels else "" for role in roles]

    def fault(self, listing: Listing) -> str:
        if {role_of(part, 1) for part in PARTS} & listing.places.keys():
            return ""
        unread = f" The headings are {listed(listing.unread)}." if listing.unread else ""
        return (
            f"No column was found for the names.{unread} Put the heading “Name” above them, "
            "or choose the column in the browser's preview."
        )


class PlayerList(NamedTuple):
    players: list[ListedTeam]  # one name each, in the file's order
    not_playing: list[ListedTeam]
    notes: list[str]


def read_players(listing: Listing) -> PlayerList:
    """Every row is read, refused, or named in a note. Two rows with one name are two people."""
    check_columns(listing, PlayerColumns())
    notes: list[str] = []
    if not listing.header_row:
        listing = _bare_list(listing, notes)
    entries = checked_entries(listing, notes)
    for entry in entries:
        cell = without_list_mark(listing.value(entry.row, "player_1"))[1]
        if _JOINED_IN_BRACKETS.search(cell):
            entry.players[: len(split_names(cell))] = [cell]
    everyone = [ListedTeam([entry], [name]) for entry in entries for name in entry.players]
    players = [each for each in everyone if each.status == PLAYING]
    if not everyone:
        raise Refusal("The file names no players. Check that it is the right file.")
    if len(players) > MOST_TEAMS:
        raise Refusal(f"The file has more than {MOST_TEAMS:,} names, which is the limit. Split it.")
    notes += doubts([ListedTeam([entry]) for entry in entries if entry.status == PLAYING])
    return PlayerList(players, [each for each in everyone if each.status != PLAYING], notes)


def _heads_people(cell: str) -> bool:
    return bool(_PEOPLE.fullmatch(folded(cell)))


def _by_content(width: int, rows: Sequence[Row]) -> list[str]:
    """With no headings: the first column of full names, or else first and last names."""
    roles, words = [""] * width, {}
    for column in range(width):
        cells = [without_list_mark(row.cell(column))[1] for row in rows]
        names = [cell for cell in cells if re.match(r"[^\W\d_][^@]*$", cell)]
        if 2 * len(names) > len(rows):
            words[column] = 2 * sum(map(is_full_name, names)) > len(names)
    columns = list(words)
    if len(columns) > 1 and not words[columns[0]] and not words[columns[1]]:
        roles[columns[0]], roles[columns[1]] = "first_1", "last_1"
    elif columns:
        roles[next((column for column in columns if words[column]), columns[0])] = "player_1"
    return roles


def _bare_list(listing: Listing, notes: list[str]) -> Listing:
    """Lines as people type them, which may have a title, or a comma inside a name."""
    rows = list(listing.rows)
    numbers = [row.number for row in rows[:4]]
    if len(rows) > 3 and numbers[1] > numbers[0] + 1 and numbers[3] == numbers[1] + 2:
        title = quoted(", ".join(words_in(rows.pop(0))))
        notes.append(f"Row {numbers[0]}, {title}, looks like a title, and is left out.")
    is_split = "last_1" in listing.places
    if len(rows) == 1 and len(rows[0].cells) > 2 and all(map(is_full_name, rows[0].cells)):
        rows = [rows[0]._replace(cells=(name,)) for name in rows[0].cells]
    elif listing.grid.spaced and listing.roles[0] in ("player_1", "first_1"):
        rows = [_rejoined(row, always=is_split) for row in rows]
        listing = replace(listing, roles=["player_1", *[""] * (len(listing.roles) - 1)])
    if "last_1" in listing.places:
        name = " ".join(listing.value(rows[0], role) for role in ("first_1", "last_1")).strip()
        notes.append(f"No headings were found, so {rows[0]} is read as {quoted(name)}.")
    else:
        notes.append(Settled(f"No headings were found, so {rows[0]} is read as a name."))
    spare = [n for n, role in enumerate(listing.roles) if not role]
    notes += (
        f"In {row}, {quoted(row.cell(n))} is in another column, and is left out."
        for row in rows
        for n in spare
        if re.fullmatch(r"[^\W\d_][^\d@]+", row.cell(n))
    )
    return replace(listing, rows=rows)


def _rejoined(row: Row, *, always: bool) -> Row:
    """Takes "Lee, Ann" and "Al Fox, Jr." for one name, though not "Ann Lee, Oakport"."""
    if not re.fullmatch(r"[^\W\d_][^\d@]*", row.cell(1)):
        return row
    first = without_list_mark(row.cells[0])[1]
    is_surname = split_name(f"Ann {first}")[0] == first and not is_full_name(row.cells[1])
    if always or is_surname or " " not in first or is_suffix(row.cells[1]):
        return row._replace(cells=(", ".join(row.cells[:2]), *row.cells[2:]))
    return row
