from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.management.base import HandfootCommand, find_event
from events.management.files import write_file
from events.services.files.event_export import export_event


class Command(HandfootCommand):
    help = "Write a whole event as one JSON file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")

    def run(self, **options: Any) -> None:
        write_file(options["output"], export_event(find_event(options["slug"])))
        self.stdout.write(f"Wrote {options['output']}.")
