from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.errors import Refusal
from events.management.base import HandfootCommand
from events.models import Event
from events.services.backups.pictures import fetch_pictures_from, missing_pictures_note
from events.services.backups.restoring import restore
from events.services.system.database import AlreadyRunning, sole_use
from events.wording import counted


class Command(HandfootCommand):
    help = "Replace every event with those in a backup file. What it replaces is kept."
    needs_database = False  # it may be the damaged one that is being replaced

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def run(self, **options: Any) -> None:
        path = Path(options["file"])
        try:
            file = path.open("rb")
        except OSError as error:
            raise Refusal(f"{path} cannot be read: {error.strerror}.") from error
        try:
            with file, sole_use():
                kept = restore(file, path.name, database_in_use=False)
        except AlreadyRunning as running:
            raise Refusal(f"{running} Stop it first, or restore on its Backups page.") from None
        fetch_pictures_from(path.parent)
        self.stdout.write(f"Restored {counted(Event.objects.count(), 'event')} from {path}.")
        if kept:
            self.stdout.write(f"What it replaced is kept in {kept}.")
        self.write_lines(missing_pictures_note())
