from typing import Any

from events.management.arguments import OUTPUT, SLUG
from events.management.base import HandfootCommand, find_event
from events.management.files import write_file
from events.services.files.event_export import export_event


class Command(HandfootCommand):
    help = "Write a whole event as one JSON file."
    shared_arguments = [SLUG, OUTPUT]

    def run(self, **options: Any) -> None:
        write_file(options["output"], export_event(find_event(options["slug"])))
        self.stdout.write(f"Wrote {options['output']}.")
