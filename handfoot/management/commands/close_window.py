import sqlite3
from typing import Any

from django.core.management.base import CommandParser

from events.errors import Refusal
from events.management.base import HandfootCommand
from events.services.backups.backups import back_up
from events.services.backups.snapshots import is_embedded, live_file
from events.services.system.database import AlreadyRunning, sole_use
from handfoot.window import signals

STOPPING_SECONDS = 60


class Command(HandfootCommand):
    """A later release's installer runs this in the release that it replaces."""

    help = "Ask handfoot's window to stop and close, and wait until it has."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--upgrade", action="store_true", help="then take a lasting backup")

    def run(self, **options: Any) -> None:
        try:
            with sole_use():
                pass
        except AlreadyRunning as running:
            if not signals.send("close"):
                raise Refusal(f"{running} Close its console, then try again.") from None
        with sole_use(wait_seconds=STOPPING_SECONDS):
            if options["upgrade"] and is_embedded() and live_file().exists():
                try:
                    back_up("before upgrade")
                except (OSError, sqlite3.Error) as error:
                    raise Refusal(f"No backup could be made: {error}.") from error
        self.stdout.write("handfoot is not running.")
