from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.management.arguments import OUTPUT, SLUG
from events.management.base import HandfootCommand, find_event
from events.management.files import write_file
from events.services.medals.qualifiers import qualifiers_of
from events.services.medals.results_files import FORMATS, results_file
from events.services.standings.standings import standings_of


class Command(HandfootCommand):
    help = "Write an event's results to send: a paragraph, one web page, or the qualifiers' roster."
    shared_arguments = [SLUG, OUTPUT]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=FORMATS, default="text", help="default: text")

    def run(self, **options: Any) -> None:
        event, path = find_event(options["slug"]), Path(options["output"])
        write_file(path, results_file(event, options["format"]))
        self.stdout.write(f"Wrote {path}.{' The results are not final.' * (not event.finalised)}")
        self.write_lines(qualifiers_of(event, standings_of(event)).tie)
