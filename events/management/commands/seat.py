from typing import Any

from django.core.management.base import CommandParser

from events.errors import Refusal
from events.management.arguments import JSON, SLUG
from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.services.club_nights.review import why_some_sit_out
from events.services.seating.draws import present_teams
from events.services.seating.games import game_name
from events.services.seating.no_shows import unseen_since_no_show
from events.services.seating.publishing import SheetsOut, seat_next_game
from events.services.seating.review import review_of, unchecked_note, waiting_note
from events.services.seating.seating_lists import SeatedTeam, seating_list_of


class Command(HandfootCommand):
    help = "Seat and publish an event's next game."
    shared_arguments = [SLUG, JSON]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--anyway", action="store_true", help="seat Swiss or the final while sheets are out"
        )

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        try:
            game = seat_next_game(event, by=BY_COMMAND, anyway=options["anyway"])
        except SheetsOut as out:
            raise Refusal(f"{out} Enter those sheets, or add --anyway.") from out
        seating_list = seating_list_of(game)
        notes = (*review_of(game).warnings, unchecked_note(event), waiting_note(event))
        warnings = [note for note in notes if note]
        warnings += [
            f"{team} was a no-show in game {missed}, and is in {game_name(event, game.number)}. "
            "If it is still not here, mark it as a no-show or withdraw it."
            for team, missed in unseen_since_no_show(event, before=game.number).items()
            if game.seats.filter(team=team).exists()
        ]
        if event.is_club_night and seating_list.byes:
            warnings.append(why_some_sit_out(event, present_teams(event).count()))
        if options["json"]:
            tables = [
                {"table": table.number, "teams": [team.number for team in table.teams]}
                | ({"players": [t.players for t in table.teams]} if event.is_club_night else {})
                | ({"plays_for": table.plays_for} if table.plays_for else {})
                for table in seating_list.tables
            ]
            resting: dict[str, Any] = {"bye": [team.number for team in seating_list.byes]}
            if event.is_club_night:
                resting = {"bye": [], "sitting_out": [team.title for team in seating_list.byes]}
            self.write_json({"game": game.number, "tables": tables, **resting})
        else:
            self.stdout.write(f"{event.name}: {seating_list.title}")
            for table in seating_list.tables:
                medal = f", for {table.plays_for}" if table.plays_for else ""
                teams = " v ".join(map(_named, table.teams))
                self.stdout.write(f"Table {table.number}{medal}: {teams}")
            for team in seating_list.byes:
                resting_as = f"Sitting out: {team.title}" if event.is_club_night else None
                self.stdout.write(resting_as or f"Bye: {_named(team)}")
        for warning in warnings:
            self.stderr.write(warning)


def _named(team: SeatedTeam) -> str:
    return f"{team.number} {team.title}"
