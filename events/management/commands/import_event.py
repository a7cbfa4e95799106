from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.files.event_file import MOST_BYTES
from events.files.limits import read_path
from events.management.base import BY_COMMAND, HandfootCommand
from events.services.files.event_import import import_event
from events.wording import counted


class Command(HandfootCommand):
    help = "Make a new event from a file that export_event wrote."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--slug", default="", help="default: the one that it was exported with")

    def run(self, **options: Any) -> None:
        data = read_path(options["file"], MOST_BYTES)
        event = import_event(data, slug=options["slug"], by=BY_COMMAND)
        teams, games = counted(event.teams.count(), "team"), counted(event.games.count(), "game")
        self.stdout.write(f"Imported {event.slug}, with {teams} and {games} seated.")
