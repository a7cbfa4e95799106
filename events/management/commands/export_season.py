from typing import Any

from events.management.arguments import OUTPUT, SLUG
from events.management.base import HandfootCommand, find_season
from events.management.files import write_file
from events.services.seasons.season_files import export_season


class Command(HandfootCommand):
    help = "Write a whole season, with its members and nights, as one JSON file."
    shared_arguments = [SLUG, OUTPUT]

    def run(self, **options: Any) -> None:
        write_file(options["output"], export_season(find_season(options["slug"])))
        self.stdout.write(f"Wrote {options['output']}.")
