"""The night-before pack, and the form that stands in for the laptop."""

import math

from events.models import Odd, Status
from events.printing.content import Part
from events.services.printing.documents import certificates, hall, scoresheets
from events.services.printing.documents.print_request import Order, expected_teams, team_values
from events.services.seating.seating_lists import chart_of
from events.services.standings.standings import SEPARATORS
from events.wording import counted, listed

GAMES_ON_A_TALLY = 5
LATE_TEAMS = 2  # empty rows on the tally form
FEWEST_SPARES = 4


def tally(order: Order) -> list[Part]:
    event = order.event
    teams = [team_values(team) for team in expected_teams(event)]
    games = list(range(1, event.game_count + 1))
    first, *others = (SEPARATORS[criterion] for criterion in event.criteria)
    pages = [
        {"games": games[start : start + GAMES_ON_A_TALLY]}
        for start in range(0, len(games), GAMES_ON_A_TALLY)
    ]
    method = f"Rank by {first}, then by {listed(others)}, in that order."
    return [Part("tally", pages, {"teams": teams + [{}] * LATE_TEAMS, "method": method})]


def night_before(order: Order) -> list[Part]:
    event = order.event
    tables = len(hall.tables_needed(event))
    published = event.games.filter(published=True)
    unseated = event.game_count - published.filter(is_final=False).count()
    spares = max(FEWEST_SPARES, math.ceil(tables / 10)) + 2 * event.has_final
    blanks = tables * unseated + spares

    contents = {
        "The check-in list": hall.check_in(order),
        "Team cards, to cut apart": hall.team_cards(order),
        f"{counted(tables, 'table number')}, to fold": hall.table_numbers(order),
        f"{counted(tables, 'rules summary', 'rules summaries')}, one for each table": [
            part._replace(copies=tables) for part in hall.rules(order)
        ],
    }
    for game in published.filter(tables__status=Status.OUT).distinct():
        of_game = order._replace(chart=chart_of(game))
        contents[f"{game}: seating, by surname and by table"] = hall.seating(of_game)
        contents[f"{game}: scoresheets, filled in"] = scoresheets.filled(of_game)
    contents[f"{blanks:,} blank scoresheets, of which {spares} are spares"] = [
        scoresheets.blank_copies(order, teams=2, copies=blanks)
    ]
    if event.odd == Odd.THREE:
        contents[f"{counted(unseated + 1, 'blank scoresheet')} for a table of three teams"] = [
            scoresheets.blank_copies(order, teams=3, copies=unseated + 1)
        ]
    contents["The tally form, in case the laptop fails"] = tally(order)
    contents["Medal certificates, with the names to write in"] = certificates.to_write_in(order)

    cover = Part("cover", [{"contents": list(contents), "seated": published.exists()}], {})
    return [cover, *(part for parts in contents.values() for part in parts)]
