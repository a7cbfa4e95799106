from typing import Any

from django.core.management.base import CommandParser

from events.management.base import HandfootCommand
from events.services.access.accounts import remove_organiser


class Command(HandfootCommand):
    help = "Close an organiser's account. Their events stay."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def run(self, **options: Any) -> None:
        remove_organiser(options["username"])
        self.stdout.write(f"{options['username']} can no longer sign in.")
