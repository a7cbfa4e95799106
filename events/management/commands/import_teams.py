from typing import Any

from django.core.management.base import CommandParser

from events.files.roster import read_roster
from events.files.roster_columns import RosterColumns
from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.management.files import add_file_arguments, table_file
from events.services.files.team_import import import_teams


class Command(HandfootCommand):
    help = "Add a roster's teams to an event, checked in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        add_file_arguments(parser)

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        with table_file(options, RosterColumns()) as file:
            roster = read_roster(file.listing)
            summary, notes = import_teams(event, roster, checked_in=True, by=BY_COMMAND)
        self.stdout.write("\n".join([summary, *notes, *file.notes]))
