"""From a roster's rows to teams of exactly two players."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from events.errors import Refusal
from events.files.grid import Row, quoted, refuse_faults, rows_named, team_number
from events.files.listing import Listing, check_columns
from events.files.roster_columns import RosterColumns, is_full_name, split_names
from events.models.team import HIGHEST_NUMBER, MOST_TEAMS, NAME_LENGTH
from events.wording import counted, folded, listed

WITHDRAWN, STAND_IN = "withdrawn", "stand-in"
EXPORTED = ("team", "name", "player_1", "player_2", "status")
TOO_MANY_TEAMS = (
    f"The file has more than {MOST_TEAMS:,} teams, which is the limit for an event. Split it."
)

_NOBODY = re.compile(
    r"[\W_]*|\W*(tb[acd]|n/?a|none|unknown|open|vacant|(needs?|no|looking for)( a)? partner)\W*"
    r"|#(N/A|REF!|VALUE!|NAME\?)",
    re.IGNORECASE,
)
_CONTACT = re.compile(r"\S@\S+\.\w|\b\d{3}[-.]\d{4}\b|(\d[ ()]{0,2}){10}")
_FOOTER = re.compile(r"(?i)(grand )?totals?\b|\d+ (teams|players|entries)\b")
_COUNTS = {1: "one player", 3: "three players", 4: "four players"}


@dataclass
class ListedTeam:
    rows: list[Row]
    number: int | None
    name: str
    players: list[str]
    status: str = ""
    pair: tuple[str, ...] = field(init=False, default=())  # its players, for comparing


class Roster(NamedTuple):
    teams: list[ListedTeam]
    notes: list[str]


def pair_of(*players: str) -> tuple[str, ...]:
    """The same for the same two players, in either order and whatever the capitals."""
    return tuple(sorted(map(folded, players)))


def read_roster(listing: Listing) -> Roster:
    check_columns(listing, RosterColumns())
    if len(listing.rows) > 2 * MOST_TEAMS and len(_filled(listing)) > 2 * MOST_TEAMS + 1:
        raise Refusal(TOO_MANY_TEAMS)
    faults: list[str] = []
    notes: list[str] = []
    if not listing.header_row:
        notes.append(f"No headings were found, so {listing.rows[0]} is read as a team.")
    entries = []
    for row in _filled(listing):
        try:
            entries.append(_read_row(listing, row, notes))
        except Refusal as fault:
            faults.append(str(fault))
    refuse_faults(faults)
    two_columns = any(role.endswith("_2") for role in listing.places)
    teams = _without_mirrors(_grouped(entries, two_columns=two_columns), notes)
    if len(teams) > MOST_TEAMS:
        raise Refusal(TOO_MANY_TEAMS)
    refuse_faults([*_miscounts(teams), *_repeats(teams)])
    if not teams:
        raise Refusal("The file names no players. Check that it is the right file.")
    return Roster(teams, notes)


def _filled(listing: Listing) -> list[Row]:
    """Leaves out numbered lines that nobody signed, and a count at the foot."""
    roles = listing.places.keys() - {"number", "status"}
    rows = [row for row in listing.rows if any(listing.value(row, role) for role in roles)]
    if rows:
        words = [cell for cell in rows[-1].cells if cell and team_number(cell) is None]
        if len(words) == 1 and _FOOTER.match(words[0]):
            rows.pop()
    return rows


def _read_row(listing: Listing, row: Row, notes: list[str]) -> ListedTeam:
    written = listing.value(row, "number")
    number = team_number(written)
    if written and not (number and 1 <= number <= HIGHEST_NUMBER):
        raise Refusal(
            f"{row} has {quoted(written)} for the team's number. "
            f"Write a whole number from 1 to {HIGHEST_NUMBER:,}, or leave it empty."
        )
    exported = tuple(listing.headings) == EXPORTED and tuple(listing.roles) == (
        "number",
        *EXPORTED[1:],
    )
    # Our own export holds names that were accepted once, so none of them is doubted.
    players = [cell for cell in row.cells[2:4] if cell] if exported else _players(listing, row)
    name = listing.value(row, "name")
    for text in (name, *players):
        if len(text) > NAME_LENGTH:
            raise Refusal(f"{row}: {quoted(text)} is over {NAME_LENGTH} letters long. Shorten it.")
    for text in filter(_CONTACT.search, [] if exported else players):
        raise Refusal(
            f"{row} has a phone number or an e-mail address in {quoted(text)}. "
            "Names are shown to everyone, so leave only the name."
        )
    if (
        len(players) == 2
        and " " not in players[0]
        and is_full_name(players[1])
        and players[0] not in row.cells
    ):
        notes.append(f"In {row}, {quoted(players[0])} has no last name. Add it for a certificate.")
    status = folded(listing.value(row, "status")).replace(" ", "-")
    return ListedTeam(
        [row], number, name, players, status if status in (WITHDRAWN, STAND_IN) else ""
    )


def _players(listing: Listing, row: Row) -> list[str]:
    people = []
    for n in (1, 2, 3):
        whole, first, last = (
            "" if _NOBODY.fullmatch(cell := listing.value(row, f"{part}_{n}")) else cell
            for part in ("player", "first", "last")
        )
        if whole and (first or folded(last) in folded(whole)):
            first, last = whole, ""
        if whole or first or last:
            people.append((first or whole, last))
    players = []
    for given, last in people:
        names = [name for name in split_names(given) if not _NOBODY.fullmatch(name)]
        # Beside a partner, a cell is one name whatever signs it holds, unless it is clearly two.
        if len(people) > 1 and not (len(names) > 1 and all(map(is_full_name, names))):
            names = [given]
        surnames = split_names(last)
        if len(names) < 2 or len(surnames) != len(names):
            surnames = [last] * max(len(names), 1)
        players += [f"{a} {b}".strip() for a, b in zip(names or [""], surnames, strict=True)]
    return [player for player in players if player]


def _grouped(entries: list[ListedTeam], *, two_columns: bool) -> list[ListedTeam]:
    """Rows of one player each make a team by its number, by its name, or by coming next."""
    if two_columns or 2 * sum(len(entry.players) > 1 for entry in entries) > len(entries):
        return entries
    teams: list[ListedTeam] = []
    known: dict[int | str, ListedTeam] = {}
    team: ListedTeam | None = None
    for entry in entries:
        key = entry.number or folded(entry.name)
        has_key = team and (team.number or team.name)
        continues = team and has_key and not entry.number and key in ("", folded(team.name))
        if len(entry.players) > 1:
            teams.append(entry)
            team = None
            continue
        if not (team := team if continues else known.get(key)):
            teams.append(team := entry)
            if key:
                known[key] = team
            continue
        if entry.name and team.name and folded(entry.name) != folded(team.name):
            raise Refusal(
                f"Team {team.number} is called {quoted(team.name)} in {team.rows[0]} and "
                f"{quoted(entry.name)} in {entry.rows[0]}. Correct the number or the name."
            )
        team.rows += entry.rows
        team.players += entry.players
        team.name, team.status = team.name or entry.name, team.status or entry.status
    return teams


def _without_mirrors(teams: list[ListedTeam], notes: list[str]) -> list[ListedTeam]:
    """When both partners sign up, each names the other: Ann with Bob, then Bob with Ann."""
    kept: list[ListedTeam] = []
    waiting: dict[tuple[object, ...], ListedTeam] = {}
    for team in teams:
        team.pair = pair_of(*team.players)
        order = tuple(map(folded, team.players))
        first = waiting.pop((team.number, *reversed(order)), None) if len(set(order)) == 2 else None
        if first and len({folded(first.name), folded(team.name)} - {""}) < 2:
            first.rows += team.rows
            first.name = first.name or team.name
            notes.append(
                f"{listed(first.players)} name each other in {rows_named(first.rows)}, "
                "which count as one team."
            )
        else:
            waiting[team.number, *order] = team
            kept.append(team)
    return kept


def _miscounts(teams: list[ListedTeam]) -> Iterator[str]:
    for team in teams:
        if (count := len(team.players)) == 2:
            continue
        players = _COUNTS.get(count, counted(count, "player")) if count else "no players"
        names = f" ({listed(team.players, most=4)})" if count else ""
        step = "Add the partner, or delete the row." if count == 1 else "A team is exactly two."
        if len(team.rows) == 1:
            yield f"{team.rows[0]} has {players}{names}. {step}"
        else:
            called = team.number or quoted(team.name)
            yield f"Team {called} has {players}{names}, in {rows_named(team.rows)}. {step}"


def _repeats(teams: list[ListedTeam]) -> Iterator[str]:
    numbers: dict[int, ListedTeam] = {}
    pairs: dict[tuple[str, ...], ListedTeam] = {}
    for team in teams:
        if team.number and (first := numbers.setdefault(team.number, team)) is not team:
            rows = rows_named([first.rows[0], team.rows[0]])
            yield f"{rows} are both team {team.number}. Give each team a number of its own."
        first = pairs.setdefault(team.pair, team)
        if first is not team and len(team.pair) == 2 and not (team.number and first.number):
            yield (
                f"{rows_named([first.rows[0], team.rows[0]])} are both {listed(team.players)}. "
                "Delete one or, if they are different people, give each team a number."
            )
