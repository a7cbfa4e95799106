"""What importing a sheet file would do: new sheets, corrections, and the findings on them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from events.files.listing import Listing
from events.files.sheets import ListedSheet, read_sheets
from events.models import Confirmation, Event, Revision, Status, Table
from events.pairing.partners import Side
from events.services.files.sheet_seating import NewGame, TeamFinder, plan_games
from events.services.files.sheet_sides import SideFinder
from events.services.scoresheets.names import Names
from events.services.scoresheets.recording import describe, holds_sheet, is_blank
from events.services.seating.games import read_seatings
from events.wording import listed
from rules.schema import RuleSet
from scoring.checker import check_sheet
from scoring.sheet import Finding, Sheet
from scoring.totals import rounds_played

FROM_A_FILE = " (from a file)"  # ends the name on a revision that was imported


class Planned(NamedTuple):
    listed: ListedSheet
    sheet: Sheet  # as it will be stored
    findings: list[Finding]
    replaces: Revision | None
    blocking: list[str]  # those of the findings that block, as sentences


@dataclass
class SheetPlan:
    rules: RuleSet
    games: list[NewGame]
    names: Names
    sheets: list[Planned] = field(default_factory=list)
    new_sides: dict[int, Side] = field(default_factory=dict)  # by the numbers that they will get
    unchanged: int = 0
    notes: list[str] = field(default_factory=list)

    @property
    def objections(self) -> list[str]:
        return self._findings(blocking=True)

    @property
    def remarks(self) -> list[str]:
        return self._findings(blocking=False)

    def _findings(self, *, blocking: bool) -> list[str]:
        return [
            f"{str(each).capitalize()} (from {each.first_row}). {describe(finding, self.names)}"
            for each, _, findings, *_ in self.sheets
            for finding in findings
            if finding.blocks == blocking
        ]


def plan_sheets(event: Event, listing: Listing, earlier: SheetPlan | None = None) -> SheetPlan:
    """What importing would do. Findings that still hold are reused from an `earlier` plan."""
    rules = event.rules
    reusable = earlier.sheets if earlier and earlier.rules == rules else []
    checked = {str(each.sheet.as_json()): each.findings for each in reusable}
    finder = SideFinder(event) if event.is_club_night else TeamFinder(event)
    file = read_sheets(listing, rules, finder, finder.names)
    plan = SheetPlan(rules, plan_games(event, file, finder), finder.names)
    if isinstance(finder, SideFinder):
        plan.new_sides = finder.new_sides
    plan.notes += _seating_notes(event, plan.games, plan.names)
    published = read_seatings(event.games.filter(published=True))
    seated: dict[int, Mapping[int, Sequence[object]]]
    seated = {number: seating.tables for number, seating in published.items()}
    seated |= {game.number: game.tables for game in plan.games}
    history, flagged = _history(event)
    noted: dict[str, list[ListedSheet]] = defaultdict(list)
    for each in file.sheets:
        sheet, revisions = each.sheet, history[each.game, each.table]
        current = revisions[-1] if revisions else None
        if is_blank(sheet):
            continue
        sheet = replace(sheet, teams=tuple(map(str, seated[each.game][each.table])))
        if current and rounds_played(rules, sheet) is None:
            sheet = _added_to(current.sheet, sheet)
        if current and _corrected_since(revisions, sheet):
            noted["Imported before and corrected since, so left as corrected"].append(each)
        elif (
            current
            and holds_sheet(current, sheet)
            and current.confirmation == Confirmation.CONFIRMED
            and (each.game, each.table) not in flagged
        ):
            plan.unchanged += 1
        else:
            if (findings := checked.get(str(sheet.as_json()))) is None:
                findings = check_sheet(rules, sheet, singles=plan.names.are_singles(sheet))
            blocking = [describe(finding, plan.names) for finding in findings if finding.blocks]
            plan.sheets.append(Planned(each, sheet, findings, current, blocking))
            for note in _sheet_notes(event, sheet, current.sheet if current else Sheet(())):
                noted[note].append(each)
    plan.notes += (
        f"{note}: {listed(f'game {each.game} table {each.table}' for each in sheets)}."
        for note, sheets in noted.items()
    )
    return plan


def _sheet_notes(event: Event, sheet: Sheet, before: Sheet) -> Iterator[str]:
    """Notes on anything that makes a sheet count differently from what its rows suggest."""
    if not is_blank(before):
        yield "A new revision, with the earlier one kept in the history"
    if sheet.stopped and set(before.rounds) - set(sheet.rounds):
        yield "Stopped after fewer rounds than before, so the later ones no longer count"
    if rounds_played(event.rules, sheet) is None:
        yield "Only in part, so not counted yet"
    scored = {entry.team for entry in sheet.entries if any(entry.boxes.values())}
    if scored & sheet.forfeits or (scored and sheet.forfeits and len(sheet.playing) < 2):
        yield "Scores beside a no-show do not count"
    elif scored and sheet.stopped and not sheet.rounds and event.scale_stopped:
        yield "Stopped, but with no rounds to scale by, so counted as written"


def _history(event: Event) -> tuple[dict[tuple[int, int], list[Revision]], set[tuple[int, int]]]:
    """Each table's revisions, and which tables are flagged, by game and table."""
    tables = Table.objects.filter(game__event=event, game__published=True)
    places = {pk: (g, t) for pk, g, t in tables.values_list("pk", "game__number", "number")}
    history = defaultdict(list)
    for revision in Revision.objects.filter(table__in=tables):
        history[places.get(revision.table_id, (0, 0))].append(revision)
    return history, set(tables.filter(status=Status.FLAGGED).values_list("game__number", "number"))


def _added_to(stored: Sheet, part: Sheet) -> Sheet:
    """Part of a sheet replaces only the rows that it has, so it cannot wipe out the others."""
    rows = {(e.round, e.team): e for e in (*stored.entries, *part.entries) if e.team in part.teams}
    forfeits = (stored.forfeits & set(part.teams)) - {entry.team for entry in part.entries}
    stopped = part.stopped or stored.stopped
    return Sheet(part.teams, tuple(rows.values()), forfeits | part.forfeits, stopped)


def _corrected_since(revisions: list[Revision], sheet: Sheet) -> bool:
    """Importing an old file again must not undo what the desk has put right since."""
    *earlier, current = revisions
    if current.who.endswith(FROM_A_FILE) or is_blank(current.sheet) or holds_sheet(current, sheet):
        return False
    return any(each.who.endswith(FROM_A_FILE) and holds_sheet(each, sheet) for each in earlier)


def _seating_notes(event: Event, games: list[NewGame], names: Names) -> Iterator[str]:
    for game in games:
        if event.is_club_night:
            out = f" Sitting out: {names.listed(game.byes)}." if game.byes else ""
            yield f"Game {game.number} is seated as the file says.{out}"
            continue
        byes = "".join(f" Team {team} has the bye." for team in game.byes)
        away = listed(game.not_checked_in)
        left_out = f" Not checked in, so left out: team {away}." if away else ""
        yield f"Game {game.number} is seated as the file says.{byes}{left_out}"
        if game.byes and event.game_count == 1:
            yield (
                "This is the only game, so a team with the bye is ranked without playing. "
                "If it did not come, withdraw it."
            )
