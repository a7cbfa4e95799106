from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.files.event_file import MOST_BYTES
from events.files.limits import read_path
from events.management.base import BY_COMMAND, HandfootCommand
from events.models import Event
from events.services.files.event_import import import_event
from events.wording import counted


class Command(HandfootCommand):
    help = "Make a new event from an exported one. For a copy, give --slug and --name."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--slug", default="", help="default: the one that it was exported with")
        parser.add_argument("--name", default="", help="tells a copy from its original")

    def run(self, **options: Any) -> None:
        data = read_path(options["file"], MOST_BYTES)
        event = import_event(data, slug=options["slug"], name=options["name"], by=BY_COMMAND)
        teams = counted(event.teams.count(), "player" if event.is_club_night else "team")
        games = counted(event.games.count(), "game")
        self.stdout.write(f"Imported {event.slug}, with {teams} and {games} seated.")
        if Event.objects.filter(name=event.name, date=event.date).count() > 1:
            self.stdout.write(
                f"Another event is also called “{event.name}”. Rename one in its settings, "
                "or give a copy its name with --name."
            )
