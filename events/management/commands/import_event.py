from typing import Any

from events.files.event_file import MOST_BYTES
from events.files.limits import read_path
from events.management.arguments import EXPORTED_FILE
from events.management.base import BY_COMMAND, HandfootCommand
from events.models import Event
from events.services.files.event_import import import_event
from events.wording import counted


class Command(HandfootCommand):
    help = "Make a new event from an exported one. For a copy, give --slug and --name."
    shared_arguments = [EXPORTED_FILE]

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
