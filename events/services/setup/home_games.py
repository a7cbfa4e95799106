"""A game at home: an event of one table, with nothing to check in, seat or finalise."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.text import Truncator

from events.errors import Refusal
from events.models import Event, Status, Table
from events.services.common.changes import changing, inside_change
from events.services.scoresheets.board import published_tables
from events.services.seating.games import seating_edit, store_game
from events.services.setup.events import check_settings, create_event, set_game_count
from events.services.teams.teams import NewTeam, add_teams
from rules.schema import RuleSet

LONGEST_NAME = 21  # four of them fit an event's name


@transaction.atomic
def start_home_game(teams: Sequence[NewTeam], rules: RuleSet, *, by: str) -> Event:
    name = " against ".join(
        " & ".join(Truncator(name).chars(LONGEST_NAME) for name in (team.player_1, team.player_2))
        for team in teams
    )
    event = create_event(
        name=name, rules=rules, by=by, game_count=1, ranking="wins", unlisted=True, at_home=True
    )
    with changing(event, by=by) as change:
        add_teams(event, teams, checked_in=True)
        _seat(event, 1)
        change.log("Started a game at home")
    return event


def play_again(event: Event, *, by: str) -> int:
    """Seats the same teams once more, and returns the game's number."""
    with changing(event, by=by) as change:
        if not (tables := home_tables(event)):
            raise Refusal("This is not a game at home. Seat its next game on Today.")
        if tables[-1].status != Status.DONE:
            return tables[-1].game.number  # another tab has started it
        number = tables[-1].game.number + 1
        set_game_count(event, max(number, event.game_count))
        check_settings(event)
        _seat(event, number)
        change.edits(seating_edit(number))
        change.log(f"Started game {number}")
    return number


def home_tables(event: Event) -> list[Table]:
    """Each game's table. Empty if the event has outgrown one table, and so runs as any other."""
    if not event.at_home or event.has_final or event.games.filter(published=False).exists():
        return []
    if list(event.teams.values_list("withdrawn", flat=True)) != [False, False]:
        return []
    return list(published_tables(event).order_by("game__number"))


@inside_change
def _seat(event: Event, number: int) -> None:
    teams = list(event.teams.values_list("number", flat=True))
    store_game(event, number, {1: teams}, (), published=True)
