from typing import Any

from django.core.management.base import CommandParser
from django.urls import reverse

from events.management.base import HandfootCommand
from events.network import coordinator_site
from events.services.access.accounts import add_organiser


class Command(HandfootCommand):
    help = "Make an account for someone who runs their own events on a hosted site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--name", default="", help="as shown in an event's log")

    def run(self, **options: Any) -> None:
        password = add_organiser(options["username"], options["name"])
        self.stdout.write(f"Sign in at: {coordinator_site()}{reverse('sign-in')}")
        self.stdout.write(f"User name: {options['username']}")
        self.stdout.write(f"Password: {password}")
