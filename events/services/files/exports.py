"""An event's roster, seating, sheets and standings as rows for a spreadsheet."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from events.files.roster_columns import EXPORTED
from events.files.roster_statuses import STAND_IN, WITHDRAWN
from events.files.sheet_columns import PLACE, PLAYS_FOR, STATUS, TEAM
from events.files.sheets import ABSENT, BYE, FORFEIT, STOPPED
from events.files.spreadsheets import Rows
from events.models import Event, Status, Table, Team
from events.pairing.field import Seating
from events.services.medals.qualifiers import qualifier_marks
from events.services.scoresheets.names import names_in
from events.services.seating.draws import entrants
from events.services.seating.games import read_seatings
from events.services.standings.standings import Standing, standings_of
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED, WRITTEN_TOTAL, Sheet
from scoring.totals import score_entry

TEAM_COLUMNS = ("team", "name", "player_1", "player_2")


def roster_rows(event: Event) -> Rows:
    return [
        EXPORTED,
        *(
            (*_named(t), STAND_IN if t.stand_in else WITHDRAWN * t.withdrawn)
            for t in event.teams.all()
        ),
        *((None, "", player.name, "", "") for player in event.waiting_players.all()),
    ]


def seating_rows(event: Event) -> Rows:
    seatings = read_seatings(event.games.filter(published=True))
    teams = {team.number: _named(team) for team in Team.with_sides.filter(event=event)}
    rows: list[Sequence[str | int | None]] = [("game", "table", *TEAM_COLUMNS, STATUS)]
    for game, seating in seatings.items():
        for table, seated in seating.tables.items():
            rows += ((game, table, *teams[team], "") for team in seated)
        rows += ((game, None, *teams[team], BYE) for team in seating.byes)
    return rows


def sheet_rows(event: Event) -> Rows:
    """Importing confirms a sheet, so one that is flagged or waiting has empty rows, as if out."""
    rules = event.rules
    tables = Table.objects.filter(game__event=event, status__in=[Status.DONE, Status.IN_PART])
    sheets = {
        (game, table): Sheet.from_json(written)
        for game, table, written in tables.values_list(
            "game__number", "number", "revision__written"
        )
    }
    has_net = any(CARDS_NET in e.boxes for sheet in sheets.values() for e in sheet.entries)
    keys = [*rules.lines, CARDS_PLAYED, CARDS_LEFT, *[CARDS_NET] * has_net, WRITTEN_TOTAL]
    active = set(entrants(event).values_list("number", flat=True))
    final = Table.objects.filter(game__event=event, game__is_final=True)
    medals = {(event.last_game, n): medal for n, medal in final.values_list("number", "plays_for")}
    header = (*PLACE, *keys, STATUS, "computed_total", PLAYS_FOR)
    rows: list[Sequence[str | int | None]] = [header]
    for game, seating in read_seatings(event.games.filter(published=True)).items():
        for table, seated in seating.tables.items():
            sheet = sheets.get((game, table)) or Sheet(tuple(map(str, seated)))
            for number, team in _sheet_places(sheet):
                entry = sheet.entry(number, team)
                boxes = (entry.boxes.get(key) if entry else None for key in keys)
                status = FORFEIT if team in sheet.forfeits else STOPPED * sheet.stopped
                total = score_entry(rules, entry) if entry else None
                medal = medals.get((game, table))
                rows.append((game, table, number, int(team), *boxes, status, total, medal))
        if event.is_club_night:
            unseated = [(person, BYE) for person in seating.byes]
        else:
            unseated = _unseated(seating, active) if game <= event.game_count else []
        for resting, status in unseated:
            rows.append((game, None, None, resting, *[None] * len(keys), status, None, None))
    if event.is_club_night:  # it has no final, and nobody knows a side by its number
        names, team_at = names_in(event), PLACE.index(TEAM)
        return [(*header[:-1], "players"), *((*row[:-1], names(row[team_at])) for row in rows[1:])]
    return rows if event.has_final else [row[:-1] for row in rows]


def standings_rows(event: Event) -> Rows:
    figures = ("points", "wins", "ties", "losses", "spread", "best_game")
    standings, games = standings_of(event), range(1, event.game_count + 1)
    marks = qualifier_marks(event, standings)
    played = [*(f"game_{game}" for game in games), *["final"] * event.has_final]

    def results(row: Standing) -> Iterator[str | int | None]:
        for score in row.by_game(games):
            yield from (score.points, score.outcome) if score else (None, None)
        if event.has_final:
            yield from (row.final_points, row.final_outcome)

    return [
        (
            *("place", *TEAM_COLUMNS, *figures, "medal", STATUS, "tie_break", "notes"),
            *(f"{game}{ending}" for game in played for ending in ("", "_outcome")),
            "ruled_points",
            "qualifier",
        ),
        *(
            (
                row.place,
                row.team,
                row.name,
                *(*row.players, "")[:2],
                *(getattr(row.record, figure) for figure in figures),
                row.medal if event.finalised else None,
                WITHDRAWN * row.withdrawn,
                row.tie_break,
                "; ".join(row.notes),
                *results(row),
                row.ruled_points,
                marks.get(row.team),
            )
            for row in standings.rows
        ),
    ]


class Export(NamedTuple):
    title: str
    about: str
    rows: Callable[[Event], Rows]


EXPORTS = {
    "roster": Export("Roster", "Every team and its players.", roster_rows),
    "seating": Export("Seating", "Who sits where in each game.", seating_rows),
    "sheets": Export(
        "Scoresheets",
        "Every box. Sheets that are out, flagged or waiting have empty rows.",
        sheet_rows,
    ),
    "standings": Export("Standings", "Places, each game and the medals, so far.", standings_rows),
}


def _sheet_places(sheet: Sheet) -> Iterator[tuple[int | None, str]]:
    """Every team has a row in the first round, written or not, which keeps the seats' order."""
    rounds: list[int | None] = [*sheet.rounds, None]
    for number in rounds:
        for team in sheet.teams:
            if number == rounds[0] or sheet.entry(number, team):
                yield number, team


def _unseated(seating: Seating, active: set[int]) -> list[tuple[int, str]]:
    """Rows for byes and absent teams. A lone bye needs none, as importing works it out."""
    absent = active.difference(*seating.tables.values())
    if absent == set(seating.byes) and len(absent) < 2:
        return []
    missed = sorted(absent - set(seating.byes))
    return [*((team, BYE) for team in seating.byes), *((team, ABSENT) for team in missed)]


def _named(team: Team) -> tuple[int, str, str, str]:
    return team.number, team.name, team.player_1, team.player_2
