"""From a roster's rows to teams of exactly two players."""

from collections.abc import Iterator
from typing import NamedTuple

from events.errors import Refusal
from events.files.grid import Row, quoted, refuse_faults, rows_named
from events.files.listing import Listing, check_columns
from events.files.roster_columns import RosterColumns
from events.files.roster_names import doubts_about, is_full_name, is_placeholder, name_key
from events.files.roster_notes import Settled
from events.files.roster_rows import Entry, read_entries
from events.files.roster_statuses import NOT_PLAYING, STAND_IN
from events.models.team import MOST_TEAMS
from events.wording import counted, folded, listed

TOO_MANY_TEAMS = (
    f"The file has more than {MOST_TEAMS:,} teams, which is the limit for an event. Split it."
)
MOST_NAMED_ROWS = 3 * MOST_TEAMS  # a row for each player, and room for titles and cancellations

_COUNTS = {1: "one player", 3: "three players", 4: "four players"}


class ListedTeam:
    """A team as the file lists it, in one row or several."""

    def __init__(self, entries: list[Entry]) -> None:
        self.entries, self.number = entries, entries[0].number
        self.name = next((entry.name for entry in entries if entry.name), "")
        self.players = [player for entry in entries for player in entry.players]
        self.couple = entries[0].couple
        self.status = next((entry.status for entry in entries if entry.status), "")

    @property
    def rows(self) -> list[Row]:
        return [entry.row for entry in self.entries]

    @property
    def pair(self) -> tuple[str, ...]:
        return pair_of(*self.players)

    @property
    def status_said(self) -> str:
        """Where its status comes from, as in: row 3 says “Cancelled”."""
        entry = next(entry for entry in self.entries if entry.status)
        return f"{entry.row} says {quoted(entry.status_text)}"


class Roster(NamedTuple):
    teams: list[ListedTeam]
    not_playing: list[ListedTeam]  # cancelled, on the waiting list, and the like
    notes: list[str]


def pair_of(*players: str) -> tuple[str, ...]:
    """A key for two players that ignores their order, capitals and punctuation."""
    return tuple(sorted(map(name_key, players)))


def read_roster(listing: Listing) -> Roster:
    """Every row is read, refused, or named in a note."""
    check_columns(listing, RosterColumns())
    named = [listing.places[role] for role in listing.places.keys() - {"number", "status"}]
    if sum(any(map(row.cell, named)) for row in listing.rows) > MOST_NAMED_ROWS:
        raise Refusal(TOO_MANY_TEAMS)
    notes: list[str] = []
    entries = read_entries(listing, notes)
    if not entries:
        raise Refusal("The file names no players. Check that it is the right file.")
    if not listing.header_row:
        notes.append(Settled(f"No headings were found, so {entries[0].row} is read as a team."))
    refuse_faults(fault for e in entries if e.status != NOT_PLAYING for fault in e.faults)
    two_columns = any(role.endswith("_2") for role in listing.places)
    teams = [team for rows in _grouped(entries, two_columns=two_columns) for team in _teams(rows)]
    not_playing = [team for team in teams if team.status == NOT_PLAYING]
    teams = _merge_double_signups([team for team in teams if team.status != NOT_PLAYING], notes)
    if len(teams) > MOST_TEAMS:
        raise Refusal(TOO_MANY_TEAMS)
    refuse_faults([*_miscounts(teams), *_repeats(teams)])
    notes += _doubts([team for team in teams if team.status != STAND_IN])
    return Roster(teams, not_playing, notes)


def _grouped(entries: list[Entry], *, two_columns: bool) -> list[list[Entry]]:
    """Groups rows into teams. One-player rows join by team number, by name, or by following on."""
    if two_columns or 2 * sum(len(e.players + e.phrases) > 1 for e in entries) > len(entries):
        return [[entry] for entry in entries]
    groups: list[list[Entry]] = []
    known: dict[int | str, list[Entry]] = {}
    names: dict[Row, Entry] = {}  # by a group's first row, the entry that names its team
    group: list[Entry] | None = None
    for entry in entries:
        key = entry.number or folded(entry.name)
        if len(entry.players) > 1:
            groups.append([entry])
            group = None
            continue
        name = names[group[0].row].name if group and group[0].row in names else ""
        continues = group and (group[0].number or name) and key in ("", folded(name))
        if not (group := group if continues else known.get(key)):
            groups.append(group := [])
            if key:
                known[key] = group
        group.append(entry)
        first = names.setdefault(group[0].row, entry) if entry.name else entry
        if folded(first.name) != folded(entry.name):
            raise Refusal(
                f"Team {group[0].number} is called {quoted(first.name)} in {first.row} and "
                f"{quoted(entry.name)} in {entry.row}. Correct the number or the name."
            )
    return groups


def _teams(entries: list[Entry]) -> list[ListedTeam]:
    """The team of these rows. A player who cancelled and was replaced is returned separately."""
    whole = ListedTeam(entries)
    playing = [entry for entry in entries if entry.status != NOT_PLAYING]
    if len(playing) == len(entries):
        return [whole]
    if sum(len(entry.players) for entry in playing) < 2:
        whole.status = NOT_PLAYING
        return [whole]
    kept = ListedTeam(playing)
    kept.number, kept.name = whole.number, whole.name
    return [kept, ListedTeam([entry for entry in entries if entry.status == NOT_PLAYING])]


def _merge_double_signups(teams: list[ListedTeam], notes: list[str]) -> list[ListedTeam]:
    """Merges a pair that is listed twice in another order or punctuation, as when both sign up."""
    kept: list[ListedTeam] = []
    firsts: dict[tuple[object, ...], ListedTeam] = {}
    for team in teams:
        first = firsts.setdefault((team.number, *team.pair), team)
        differs = list(map(folded, first.players)) != list(map(folded, team.players))
        one_name = len({name_key(first.name), name_key(team.name)} - {""}) < 2
        if differs and one_name and len(team.players) == 2:
            first.entries += team.entries
            first.name, first.status = first.name or team.name, first.status or team.status
            rows = rows_named([first.rows[0], *team.rows])
            notes.append(
                Settled(f"{listed(first.players)} are in {rows}, which count as one team.")
            )
        else:
            kept.append(team)
    return kept


def _doubts(teams: list[ListedTeam]) -> Iterator[str]:
    entries = [entry for team in teams for entry in team.entries]
    players = [player for entry in entries for player in entry.players]
    full = 2 * sum(map(is_full_name, players)) >= len(players)
    for entry in entries:
        yield from entry.notes
        for phrase in entry.phrases:
            note = f"In {entry.row}, {quoted(phrase)} is not a name, and is left out."
            yield Settled(note) if is_placeholder(phrase) else note
        for player in entry.players:
            for doubt in doubts_about(player, among_full_names=full):
                yield f"In {entry.row}, {quoted(player)} {doubt}."


def _miscounts(teams: list[ListedTeam]) -> Iterator[str]:
    for team in teams:
        if (count := len(team.players)) == 2:
            continue
        players = _COUNTS.get(count, counted(count, "player")) if count else "no players"
        names = f" ({listed(team.players, most=4)})" if count else ""
        step = "Add the partner, or delete the row." if count == 1 else "A team is exactly two."
        if phrases := [phrase for entry in team.entries for phrase in entry.phrases]:
            step = f"{quoted(phrases[0])} is not a name. {step}"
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
