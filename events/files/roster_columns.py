"""Which column of a roster holds what: by its heading, and by what stands in it."""

import re
from collections.abc import Callable, Container, Sequence
from itertools import pairwise

from events.files.grid import Row, team_number
from events.files.listing import Listing
from events.files.roster_captions import captions
from events.files.roster_headings import Heading, read_heading
from events.files.roster_names import (
    holds_surname,
    is_full_name,
    is_pair,
    name_key,
    split_names,
    without_list_mark,
)
from events.files.roster_sports import OUR_GAME, has_other_sports
from events.wording import listed

PARTS = ("whole", "first", "last")
EXPORTED = ("team", "name", "player_1", "player_2", "status")


def is_exported(headings: Sequence[str], roles: Sequence[str]) -> bool:
    """Whether it has the columns of our own export, read as they were written."""
    return tuple(headings) == EXPORTED and tuple(roles) == ("number", *EXPORTED[1:])


def role_of(part: str, player: int) -> str:
    return f"{'player' if part == 'whole' else part}_{player}"


def names_partners(headings: Sequence[str], roles: Sequence[str]) -> bool:
    """Whether each row is one person's, who names a partner, rather than a team's."""
    first, second = (
        [text for text, role in zip(headings, roles, strict=True) if role.endswith(f"_{n}")]
        for n in (1, 2)
    )
    if any(read_heading(text).partner for text in first):
        return False
    # A heading that we do not know was chosen in the preview.
    return any(
        text and (read_heading(text).partner or not read_heading(text).kind) for text in second
    )


def says_who_pairs(listing: Listing) -> bool:
    has = listing.places.keys()
    if {"number", "name", *(role_of(part, 2) for part in PARTS)} & has:
        return True
    cells = (listing.value(row, role_of(part, 1)) for row in listing.rows for part in PARTS)
    return any(len(split_names(cell)) > 1 for cell in cells)


class RosterColumns:
    joins_worksheets = False
    repeatable: Container[str] = ("status",)
    labels = {
        "number": "Team number",
        "name": "Team name",
        "player_1": "Player 1, or both players",
        "player_2": "Player 2",
        "first_1": "Player 1: first name",
        "last_1": "Player 1: last name",
        "first_2": "Player 2: first name",
        "last_2": "Player 2: last name",
        "status": "Status, such as cancelled",
        "player_3": "A third player (must be empty)",
    }

    def __init__(self, *, needs_pairs: bool = True) -> None:
        """With `needs_pairs`, a worksheet of teams is preferred to one of single names."""
        self._needs_pairs = needs_pairs

    def header_score(self, cells: Sequence[str]) -> int:
        kinds = [read_heading(cell).kind for cell in cells]
        if set(kinds) <= {"", "status"}:  # "Cancelled" is more often a cell than a heading
            return 0
        return sum(2 if kind in (*PARTS, "name") else 1 for kind in kinds if kind)

    def assign(self, headings: Sequence[str], rows: Sequence[Row]) -> list[str]:
        titles = captions(rows[:500], has_header=any(headings))
        rows = [row for row in rows[:500] if row not in titles]
        columns = [[row.cell(n) for row in rows] for n in range(len(headings))]
        if not any(headings):
            return _by_content(columns)
        said = [read_heading(heading) for heading in headings]
        said = [
            Heading() if heading.kind == "whole" and _mostly(_is_no_name, cells) else heading
            for heading, cells in zip(said, columns, strict=True)
        ]
        _settle_bare_team(said, columns)
        _settle_respondent(said, headings)
        _settle_partner_for_each_sport(said, headings)
        plain_form = {"name", "player_1", "player_2"} <= set(headings)
        if not plain_form or Heading("team name") in said:
            _settle_bare_name(said, columns)
        _settle_merged_heading(said, columns, headings)
        roles = _player_roles(said)
        for n, heading in enumerate(said):
            simple = {"number": "number", "team name": "name", "name": "name", "status": "status"}
            roles[n] = simple.get(heading.kind, roles[n])
        if not _numbers_people(said, headings, rows, roles):
            _settle_bare_number(said, columns, roles)
        return roles

    def fault(self, listing: Listing) -> str:
        if not {role_of(part, 1) for part in PARTS} & listing.places.keys():
            unread = f" The headings are {listed(listing.unread)}." if listing.unread else ""
            return (
                f"No column was found for the players.{unread} Put the headings “Player 1” and "
                "“Player 2” above their names, or choose the columns in the browser's preview."
            )
        is_unpaired = self._needs_pairs and not says_who_pairs(listing)
        return "Nothing pairs the players." if is_unpaired else ""


def _mostly(holds: Callable[[str], object], cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * sum(bool(holds(cell)) for cell in filled) > len(filled)


def _is_number(cell: str) -> bool:
    return team_number(cell) is not None


def _is_listed_name(cell: str) -> bool:
    return is_full_name(without_list_mark(cell)[1])


def _is_no_name(cell: str) -> bool:
    """Whether it is a count or a yes or no, as under the headings "Players" or "Partner?"."""
    return cell.isdigit() or cell.lower() in ("yes", "no", "y", "n", "true", "false")


def _settle_bare_team(said: list[Heading], columns: Sequence[Sequence[str]]) -> None:
    for n, cells in enumerate(columns):
        if said[n].kind != "team":
            continue
        kinds = {heading.kind for heading in said}
        if "number" not in kinds and (_mostly(_is_number, cells) or not any(cells)):
            said[n] = Heading("number")
        elif _mostly(is_pair, cells) and not kinds & {*PARTS, "name"}:
            said[n] = Heading("whole")
        else:
            said[n] = Heading("" if "team name" in kinds else "team name")
    if not {heading.kind for heading in said} & {*PARTS, "name"}:
        for n, cells in enumerate(columns):
            if said[n].kind == "team name" and _mostly(is_pair, cells):
                said[n] = Heading("whole")


def _settle_respondent(said: list[Heading], headings: Sequence[str]) -> None:
    """Microsoft Forms begins with each response's ID and times, and the sender's account name."""
    plain = [heading.lower() for heading in headings]
    if "completion time" not in plain:
        return
    if "id" in plain:
        said[plain.index("id")] = Heading()
    if "name" in plain and _names_first_player(said):
        said[plain.index("name")] = Heading()


def _settle_partner_for_each_sport(said: list[Heading], headings: Sequence[str]) -> None:
    """Beside "Hand & Foot partner", any other partner is another sport's."""
    partners = [n for n, heading in enumerate(said) if heading.partner]
    others = [n for n in partners if not OUR_GAME.search(headings[n])]
    if len(others) < len(partners):
        for n in others:
            said[n] = Heading()


def _names_first_player(said: Sequence[Heading]) -> bool:
    only_a_partner = [h.partner and not h.player for h in said if h.kind in ("whole", "first")]
    return bool({"player_1", "first_1"} & set(_player_roles(said))) and only_a_partner != [True]


def _is_one_of(name: str, cells: Sequence[str]) -> bool:
    """Whether it is one of the row's players again, who may be split into first and last names."""
    parts = [part for cell in cells for part in split_names(cell)]
    joined = (f"{first} {last}" for first, last in pairwise(cells))
    again = name_key(name) in map(name_key, (*parts, *joined))
    return again or (not is_pair(name) and sum(holds_surname(name, part) for part in parts) > 1)


def _settle_bare_name(said: list[Heading], columns: Sequence[Sequence[str]]) -> None:
    """A bare "Name" is the team's when the other columns already name its first player."""
    bare = [n for n, heading in enumerate(said) if heading.kind == "name"]
    roles = _player_roles(said)
    named = _names_first_player(said)
    for n in bare:
        if not named:
            said[n] = Heading("whole")
            continue
        people = [cells for cells, role in zip(columns, roles, strict=True) if role]
        rows = [(name, others) for name, *others in zip(columns[n], *people, strict=True) if name]
        repeats = 2 * sum(_is_one_of(name, others) for name, others in rows) > len(rows)
        taken = any(heading.kind == "team name" for heading in said)
        said[n] = Heading("" if repeats or taken else "team name")


def _settle_merged_heading(
    said: list[Heading], columns: Sequence[Sequence[str]], headings: Sequence[str]
) -> None:
    """A lone "Players" merged across two columns leaves the second with no heading of its own."""
    people = [n for n, heading in enumerate(said) if heading.kind in PARTS]
    if len(people) == 1 and (n := people[0] + 1) < len(said) and not headings[n]:
        plural = headings[n - 1].lower().endswith("s")
        if plural and _mostly(is_full_name, columns[n]) and not _mostly(is_pair, columns[n - 1]):
            said[n] = Heading("whole")


def _player_roles(said: Sequence[Heading]) -> list[str]:
    """A heading that does not say which player it means goes to the first who lacks that part."""
    people = [heading for heading in said if heading.kind in PARTS]
    beside_player = any(not heading.partner or heading.player == 1 for heading in people)
    own = [heading.kind for heading in people if not heading.partner]
    roles, current = [""] * len(said), 1
    for n, (kind, player, partner) in enumerate(said):
        if kind not in PARTS:
            continue
        if not player:
            player = max(current, 2) if partner and beside_player else current
            is_own = kind == "whole" or ("whole" not in own and own.count(kind) == 1)
            if role_of(kind, 1) not in roles and not partner and is_own:
                player = 1
            while role_of(kind, player) in roles:
                player += 1
        current = player
        if player < 3:
            roles[n] = role_of(kind, player)
        elif "player_3" not in roles:
            roles[n] = "player_3"
    return roles


def _numbers_people(
    said: Sequence[Heading], headings: Sequence[str], rows: Sequence[Row], roles: Sequence[str]
) -> bool:
    """Whether a bare "No." is each person's own: partners who name each other differ in it."""
    if Heading("#") not in said or not names_partners(headings, roles):
        return False

    def player(row: Row, n: int) -> str:
        places = (roles.index(role) for part in PARTS if (role := role_of(part, n)) in roles)
        return name_key(" ".join(map(row.cell, places)))

    numbers = {(player(row, 1), player(row, 2)): row.cell(said.index(Heading("#"))) for row in rows}
    differ = any(numbers.get((b, a), number) != number for (a, b), number in numbers.items())
    return differ or has_other_sports(headings, rows)


def _settle_bare_number(
    said: Sequence[Heading], columns: Sequence[Sequence[str]], roles: list[str]
) -> None:
    """A bare "No." numbers the teams, unless it only counts the rows of a list of players."""
    firsts = [cells for cells, role in zip(columns, roles, strict=True) if role.endswith("_1")]
    a_team_a_row = any(r.endswith("_2") for r in roles) or any(_mostly(is_pair, c) for c in firsts)
    for n, cells in enumerate(columns):
        if said[n].kind == "#" and "number" not in roles and _mostly(_is_number, cells):
            counts_rows = len(set(cells)) == len(cells) and "" not in cells
            phones = _mostly(lambda cell: len(cell) > 6, cells)
            if not phones and (a_team_a_row or not counts_rows):
                roles[n] = "number"


def _by_content(columns: Sequence[Sequence[str]]) -> list[str]:
    """Roles for a file with no header, given only for one or two columns of names."""
    roles = [""] * len(columns)
    words = [
        n
        for n, cells in enumerate(columns)
        if _mostly(lambda cell: "@" not in cell and re.search(r"[^\W\d]", cell), cells)
    ]
    top = [without_list_mark(columns[n][0])[1] for n in words]
    if (len(words) == 1 and _mostly(is_pair, columns[words[0]])) or (
        len(words) == 1 and _mostly(_is_listed_name, columns[words[0]])
    ):
        roles[words[0]] = "player_1"
    elif len(words) == 2 and all(map(is_full_name, top)):
        if any(len(set(columns[n])) * 2 <= len(columns[n]) for n in words):
            return roles  # a column of team names, each beside its two players
        if any(_mostly(is_pair, columns[n]) for n in words):
            return roles
        roles[words[0]], roles[words[1]] = "player_1", "player_2"
    else:
        return roles
    if words[0] and all(map(_is_number, columns[0])):
        roles[0] = "number"
    return roles
