"""Practice events: made-up teams, simulated sheets, and starting again."""

import csv
import random

from django.conf import settings

from events.errors import Refusal
from events.models import Event, Game, PictureState, Status, Table
from events.services.club_nights.players import add_players
from events.services.common.changes import changing
from events.services.medals.prize_list import prizes_without_winners
from events.services.people.entering import people_named
from events.services.scoresheets.recording import add_revision
from events.services.seating.games import next_game_number, seating_edit
from events.services.seating.publishing import draw_and_publish
from events.services.teams.attendance import set_returned
from events.services.teams.teams import NewTeam, add_teams
from events.wording import counted
from scoring.simulator import simulate_sheet

FIXTURES = settings.ASSETS_DIR / "fixtures"
SIMULATOR = "Simulator"
# Playing a sheet card by card takes a moment, and someone is waiting for the page.
MOST_SHEETS_AT_ONCE = 100


def add_made_up_teams(event: Event, *, by: str) -> None:
    with (FIXTURES / "demo-teams.csv").open(encoding="utf-8", newline="") as roster:
        teams = [NewTeam(r["player_1"], r["player_2"], r["name"]) for r in csv.DictReader(roster)]
    with changing(event, by=by) as change:
        _require_practice(event)
        if event.teams.exists():
            return
        if event.is_club_night:
            add_players(event, people_named(event, [team.player_1 for team in teams]))
            change.log(f"Added {len(teams)} made-up people")
        else:
            add_teams(event, teams, checked_in=True)
            change.log(f"Added {len(teams)} made-up teams")


def simulate_sheets(event: Event, *, by: str, most: int = MOST_SHEETS_AT_ONCE) -> int:
    """Hand in sheets for the tables that are out, seating the next game first if none is."""
    with changing(event, by=by) as change:
        _require_practice(event)
        out = Table.objects.filter(game__event=event, game__published=True, status=Status.OUT)
        if not out.exists():
            draw_and_publish(event, next_game_number(event), by=by)
        tables = list(out.select_related("game").order_by("game__number", "number")[:most])
        for table in tables:
            teams = [str(seat.team.number) for seat in table.seats.select_related("team")]
            luck = random.Random(f"{event.seed} {table.game.number} {table.number}")
            add_revision(event, table, simulate_sheet(event.rules, teams, luck), by=SIMULATOR)
        change.edits(*{seating_edit(table.game.number) for table in tables})
        change.log(f"Handed in {counted(len(tables), 'simulated sheet')}")
    return len(tables)


def reset_practice(event: Event, *, by: str) -> None:
    """Deletes all games, rulings and medals, and keeps the teams."""
    with changing(event, by=by, even_when_finalised=True) as change:
        _require_practice(event)
        event.rulings.all().delete()
        event.awards.all().delete()
        event.printed_certificates.all().delete()
        Game.objects.filter(event=event).delete()
        event.teams.filter(stand_in=True).delete()
        event.cleared_sheets.all().delete()
        event.pictures.exclude(state=PictureState.DELETED).update(state=PictureState.SET_ASIDE)
        event.dropped_games.update(tables=[], byes=[])
        for team in event.teams.filter(withdrawn=True):
            set_returned(change, team)
        change.edits(*map(seating_edit, range(1, event.last_game + 1)))
        event.finalised = event.standings_hidden = False
        event.clock_ends = event.clock_seconds_left = None
        event.medals_revealed = event.prizes_revealed = 0
        event.prizes = prizes_without_winners(event)
        change.log("Cleared the practice event's games, sheets and medals")


def _require_practice(event: Event) -> None:
    # `practice` is set only at creation, so real sheets can never be erased.
    if not event.practice:
        raise Refusal(f"{event.name} is a real event. Make a practice copy of it to try things.")
