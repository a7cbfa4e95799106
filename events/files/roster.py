"""From a roster's rows to teams of two players, and players who have no partner."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from events.errors import Refusal
from events.files.grid import Row, quoted, refuse_faults, rows_named
from events.files.listing import Listing, check_columns
from events.files.roster_columns import RosterColumns, names_partners, says_who_pairs
from events.files.roster_names import doubts_about, is_full_name, is_placeholder, name_key
from events.files.roster_notes import Settled
from events.files.roster_partners import Matched, NearMatch, match_partners
from events.files.roster_rows import Entry, read_entries
from events.files.roster_statuses import NOT_PLAYING, STAND_IN, WITHDRAWN
from events.files.roster_teams import ListedTeam
from events.models.team import MOST_TEAMS
from events.wording import counted, folded, listed

TOO_MANY_TEAMS = (
    f"The file has more than {MOST_TEAMS:,} teams, which is the limit for an event. Split it."
)
MOST_NAMED_ROWS = 3 * MOST_TEAMS  # a row for each player, and room for titles and cancellations

_COUNTS = {3: "three players", 4: "four players"}


class Roster(NamedTuple):
    teams: list[ListedTeam]
    waiting: list[ListedTeam]  # one player each
    not_playing: list[ListedTeam]  # cancelled, on the waiting list, and the like
    notes: list[str]
    near: list[NearMatch]  # until one is accepted, its `otherwise` are among the lists above
    a_row_each: bool

    def accepting(self, matches: Collection[NearMatch]) -> "Roster":
        replaced = {each for match in matches for each in match.otherwise}
        teams = [team for team in self.teams if team not in replaced]
        return self._replace(
            teams=sorted([*teams, *(match.team for match in matches)], key=lambda team: team.line),
            waiting=[each for each in self.waiting if each not in replaced],
        )


def read_roster(listing: Listing) -> Roster:
    """Every row is read, refused, or named in a note."""
    check_columns(listing, RosterColumns(needs_pairs=False))
    notes: list[str] = []
    entries = checked_entries(listing, notes)
    if not says_who_pairs(listing):
        notes.append(
            "No column was found for partners or team numbers, so everyone waits for a partner. "
            "If there is one, head it “Partner” or “Team number”, and import the file again."
        )
    if not listing.header_row:
        read_as = "a team" if len(entries[0].players) > 1 else "a player"
        notes.append(Settled(f"No headings were found, so {entries[0].row} is read as {read_as}."))
    if names_partners(listing.headings, listing.roles) and not any(e.number for e in entries):
        everyone, near, a_row_each = match_partners(listing, entries, notes)
    else:
        everyone, near, a_row_each = _by_team(listing, entries)
    for each in everyone:
        if each.status == WITHDRAWN and len(each.players) == 1:
            each.status = NOT_PLAYING  # only a team can be kept as withdrawn
    not_playing = [team for team in everyone if team.status == NOT_PLAYING]
    playing = _merge_double_signups(
        [team for team in everyone if team.status != NOT_PLAYING], notes
    )
    waiting = [each for each in playing if len(each.players) == 1]
    teams = [each for each in playing if len(each.players) != 1]
    if len(teams) + len(waiting) / 2 > MOST_TEAMS:
        raise Refusal(TOO_MANY_TEAMS)
    refuse_faults([*_miscounts(teams), *_repeats(teams)])
    notes += doubts([team for team in playing if team.status != STAND_IN])
    return Roster(teams, waiting, not_playing, notes, near, a_row_each)


def checked_entries(listing: Listing, notes: list[str]) -> list[Entry]:
    named = [listing.places[role] for role in listing.places.keys() - {"number", "status"}]
    if sum(any(map(row.cell, named)) for row in listing.rows) > MOST_NAMED_ROWS:
        raise Refusal(TOO_MANY_TEAMS)
    entries = read_entries(listing, notes)
    if not entries:
        raise Refusal("The file names no players. Check that it is the right file.")
    refuse_faults(fault for e in entries if e.status != NOT_PLAYING for fault in e.faults)
    return entries


def _by_team(listing: Listing, entries: list[Entry]) -> Matched:
    if any(role.endswith("_2") for role in listing.places):
        groups = _numbered_alike(entries)
    elif 2 * sum(len(entry.players + entry.phrases) > 1 for entry in entries) > len(entries):
        groups = [[entry] for entry in entries]
    else:
        groups = _grouped(entries)
    return Matched([team for rows in groups for team in _teams(rows)], [], a_row_each=False)


def _numbered_alike(entries: list[Entry]) -> list[list[Entry]]:
    """Each row is a team, unless it has one player and shares its number with another such."""
    groups: dict[int | Row, list[Entry]] = {}
    for entry in entries:
        key = entry.number if entry.number and len(entry.players) == 1 else entry.row
        groups.setdefault(key, []).append(entry)
    return list(groups.values())


def _grouped(entries: list[Entry]) -> list[list[Entry]]:
    """Groups rows into teams. One-player rows join by team number, by name, or by following on."""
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


def doubts(teams: list[ListedTeam]) -> Iterator[str]:
    players = [player for team in teams for player in team.players]
    full = 2 * sum(map(is_full_name, players)) >= len(players)
    for kept, entry in ((team.players, entry) for team in teams for entry in team.entries):
        yield from entry.notes
        for phrase in entry.phrases:
            note = f"In {entry.row}, {quoted(phrase)} is not a name, and is left out."
            is_partner = len(entry.players) == 1
            yield Settled(note) if is_partner or is_placeholder(phrase) else note
        for player in filter(kept.__contains__, entry.players):
            for doubt in doubts_about(player, among_full_names=full):
                yield f"In {entry.row}, {quoted(player)} {doubt}."


def _miscounts(teams: list[ListedTeam]) -> Iterator[str]:
    for team in teams:
        if (count := len(team.players)) == 2:
            continue
        players = _COUNTS.get(count, counted(count, "player")) if count else "no players"
        names = f" ({listed(team.players, most=4)})" if count else ""
        step = "A team is exactly two."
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
