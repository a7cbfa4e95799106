from typing import Any

from django.core.management.base import CommandParser

from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.services.ranking.medals import finalise, medallists
from events.services.ranking.standings import standings_of


class Command(HandfootCommand):
    help = "Lock an event and award its medals."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        finalise(event, by=BY_COMMAND)
        self.stdout.write(f"{event.name} is final.")
        for row in medallists(standings_of(event)):
            players = " & ".join(row.players)
            self.stdout.write(f"{str(row.medal).capitalize()}: team {row.team}, {players}")
