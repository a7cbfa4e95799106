from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.management.base import HandfootCommand, find_season
from events.management.files import write_file
from events.services.seasons.season_files import export_season


class Command(HandfootCommand):
    help = "Write a whole season, with its members and nights, as one JSON file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")

    def run(self, **options: Any) -> None:
        write_file(options["output"], export_season(find_season(options["slug"])))
        self.stdout.write(f"Wrote {options['output']}.")
