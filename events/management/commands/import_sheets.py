from typing import Any

from django.core.management.base import CommandParser

from events.files.sheet_columns import SheetColumns
from events.management.arguments import SLUG, TABLE_FILE
from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.management.files import table_file
from events.services.files.sheet_import import import_sheets


class Command(HandfootCommand):
    help = "Enter a file's scoresheets as confirmed, seating any game that is not seated yet."
    shared_arguments = [SLUG, TABLE_FILE]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--overrule", metavar="REASON", help="count impossible rounds and mismatches anyway"
        )

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        with table_file(options, SheetColumns(event.rules)) as file:
            summary, notes = import_sheets(
                event, file.listing, by=BY_COMMAND, overrule_because=options["overrule"]
            )
        self.stdout.write("\n".join([summary, *notes, *file.notes]))
