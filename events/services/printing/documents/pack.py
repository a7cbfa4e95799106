"""The night-before pack, and the form that stands in for the laptop."""

import math

from events.models import Status
from events.printing.content import Part, Values
from events.services.printing.documents import certificates, hall, scoresheets
from events.services.printing.documents.print_request import (
    PrintRequest,
    expected_people,
    expected_teams,
    people_who_came,
    team_values,
)
from events.services.seating.seating_lists import seating_list_of
from events.services.standings.standings import ranking_order
from events.wording import counted

GAMES_ON_A_TALLY = 5
LATE_TEAMS = 2  # empty rows on the tally form
FEWEST_SPARES = 4


def tally(request: PrintRequest) -> list[Part]:
    event = request.event
    teams: list[Values]
    if event.is_club_night:
        teams = [{"players": [name]} for name in expected_people(event)] + [{}] * hall.GUESTS
    else:
        teams = [team_values(team) for team in expected_teams(event)] + [{}] * LATE_TEAMS
    games = list(range(1, event.game_count + 1))
    pages = [
        {"games": games[start : start + GAMES_ON_A_TALLY]}
        for start in range(0, len(games), GAMES_ON_A_TALLY)
    ]
    method = f"Rank by {ranking_order(event)}."
    return [Part("tally", pages, {"teams": teams, "method": method})]


def night_before(request: PrintRequest) -> list[Part]:
    event = request.event
    tables = len(hall.tables_needed(event))
    published = event.games.filter(published=True)
    unseated = event.game_count - published.filter(is_final=False).count()
    spares = max(FEWEST_SPARES, math.ceil(tables / 10)) + 2 * event.has_final
    blanks = tables * unseated + spares

    contents = {"The check-in list": hall.check_in(request)}
    if not event.is_club_night:
        contents["Team cards, to cut apart"] = hall.team_cards(request)
    elif people_who_came(event):  # a person has no code until they are ticked
        contents["Player cards, to cut apart"] = hall.team_cards(request)
    contents |= {
        f"{counted(tables, 'table number')}, to fold": hall.table_numbers(request),
        f"{counted(tables, 'rules summary', 'rules summaries')}, one for each table": [
            part._replace(copies=tables) for part in hall.rules(request)
        ],
    }
    for game in published.filter(tables__status=Status.OUT).distinct():
        of_game = request._replace(seating_list=seating_list_of(game))
        contents[f"{game}: seating, by surname and by table"] = hall.seating(of_game)
        contents[f"{game}: scoresheets, filled in"] = scoresheets.filled(of_game)
    contents[f"{blanks:,} blank scoresheets, of which {spares} are spares"] = [
        scoresheets.blank_copies(request, teams=2, copies=blanks)
    ]
    if a_game := scoresheets.tables_of_three(event):
        copies = a_game * unseated + 1
        three = "pairs or singles" if event.is_club_night else "teams"
        contents[f"{counted(copies, 'blank scoresheet')} for a table of three {three}"] = [
            scoresheets.blank_copies(request, teams=3, copies=copies)
        ]
    contents["The tally form, in case the laptop fails"] = tally(request)
    contents["Medal certificates, with the names to write in"] = certificates.to_write_in(request)

    cover = Part("cover", [{"contents": list(contents), "seated": published.exists()}], {})
    return [cover, *(part for parts in contents.values() for part in parts)]
