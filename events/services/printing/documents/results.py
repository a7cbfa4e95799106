"""The standings and the medal report."""

from itertools import groupby

from events.models import Event, Revision, Status
from events.printing.content import Part, Values
from events.services.medals.award_notices import (
    amendments_told,
    medal_notice,
    withdrawn_certificates,
)
from events.services.medals.entrants import called
from events.services.medals.medals import podium, sheets_out
from events.services.medals.podium_notes import podium_notes
from events.services.medals.qualifiers import MARK_LABELS, qualifier_marks, qualifying_remark
from events.services.printing.documents.game_columns import (
    ACROSS,
    UPRIGHT,
    Room,
    game_columns,
    game_headings,
)
from events.services.printing.documents.print_request import PrintRequest
from events.services.printing.documents.prizes import prizes_and_qualifiers
from events.services.standings.standings import Standing, Standings, ranking_order, standings_of
from events.wording import counted, listed_in_full, ordinal

MOST_TIES_TOLD = 40  # in a sentence each. A field of 2,000 teams has hundreds.


def standings(request: PrintRequest) -> list[Part]:
    standings = standings_of(request.event)
    across = len(game_headings(standings)) > UPRIGHT.beside_the_points
    page = _results(request.event, standings, standings.rows, ACROSS if across else UPRIGHT)
    return [Part("standings", [page | {"across": across}], {})]


def medal_report(request: PrintRequest) -> list[Part]:
    event, standings = request.event, standings_of(request.event)
    report = _results(event, standings, standings.finalised_rows) | {
        "podium": {medal: list(map(_row, rows)) for medal, rows in podium(standings).items()},
        "podium_notes": podium_notes(standings) if event.finalised else [],
        "amendments": amendments_told(standings),
        "withdrawn_certificates": withdrawn_certificates(standings),
        "overruled": _overruled(event),
        "signer": event.signer,
        "signer_title": event.signer_title,
    }
    return [Part("medal_report", [report | prizes_and_qualifiers(event, standings)], {})]


def _results(
    event: Event, standings: Standings, rows: list[Standing], room: Room = UPRIGHT
) -> Values:
    final = " The final decides the top places." if event.has_final else ""
    entrant = "player" if event.is_club_night else "team"
    size = f"{counted(len(standings.rows), entrant)}, {counted(event.game_count, 'game')}"
    marks = {team: MARK_LABELS[mark] for team, mark in qualifier_marks(event, standings).items()}
    return {
        "provisional": not event.finalised,
        "amended": bool(standings.history.amendments),
        "notice": medal_notice(standings),
        "waiting": sheets_out(standings),
        "method": f"{size}, {event.rules.name} rules. Ranked by {ranking_order(event)}.{final}",
        "rows": [_row(row) | {"mark": marks.get(row.team, "")} for row in rows],
        **game_columns(standings, rows, room),
        "qualifying": qualifying_remark(event, standings),
        "ties": _ties(rows),
        "rulings": standings.rulings,
    }


def _row(row: Standing) -> Values:
    record = row.record
    return {
        "number": row.team,
        "name": row.name,
        "players": row.players,
        "place": row.place_text,
        "medal": row.medal,
        "final_score": row.final_score,
        "medal_note": row.medal_note,
        "notes": [note for note in row.notes if note != row.tie_break],  # tie-breaks go below
        "points": record.points,
        "record": f"{record.wins}–{record.ties}–{record.losses}",
        "wins": record.wins,
        "ties": record.ties,
        "spread": record.spread,
        "best_game": record.best_game,
    }


def _ties(ranked: list[Standing]) -> list[str]:
    told = []
    played = (row for row in ranked if row.placed)
    for place, group in groupby(played, key=lambda row: row.place):
        rows = list(group)
        teams = called(rows)
        if len(rows) > 1:
            told.append(f"{ordinal(place)} place is shared by {teams}: no tie-break parts them.")
        if rows[0].tie_break:
            told.append(f"{ordinal(place)} place, {teams}. {rows[0].tie_break}.")
    return told if len(told) <= MOST_TIES_TOLD else _ties_in_brief(ranked)


def _ties_in_brief(ranked: list[Standing]) -> list[str]:
    """A sentence for each tie-break, with the places that it decided."""
    places: dict[str, list[int]] = {}
    for row in ranked:
        if row.tie_break:
            _, _, ahead = row.tie_break.rpartition("; ")
            places.setdefault(f"Level with the next place, and {ahead}", []).append(row.place)
        if row.placed and row.shared:
            level = "players" if row.goes_by_names else "teams"
            places.setdefault(f"Shared, as no tie-break parts the {level}", []).append(row.place)
    return [
        f"{why}: {listed_in_full(map(ordinal, dict.fromkeys(each)))}."
        for why, each in places.items()
    ]


def _overruled(event: Event) -> list[Values]:
    counted_sheets = event.games.filter(published=True, tables__status=Status.DONE)
    revisions = Revision.objects.filter(pk__in=counted_sheets.values("tables__revision"))
    fields = ("table__game__number", "table__number", "overruled", "who", "why")
    return [
        {"game": game, "table": table, "findings": findings, "who": who, "why": why}
        for game, table, findings, who, why in revisions.exclude(why="")
        .order_by(*fields[:2])
        .values_list(*fields)
        if findings
    ]
