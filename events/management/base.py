"""What every command shares."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from events.errors import Refusal
from events.models import Event, Season
from events.services.system.database import prepare_database
from events.wording import listed
from rules.files import RuleError

BY_COMMAND = "Command line"  # who, in the event's log


class HandfootCommand(BaseCommand):
    """Subclasses write `run`. A refusal becomes one message and exit status 2."""

    needs_database = True
    requires_system_checks = []
    shared_arguments: list[ArgumentParser] = []

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
        parents = self.shared_arguments
        return super().create_parser(prog_name, subcommand, parents=parents, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if self.needs_database:
                prepare_database()
            self.run(**options)
        except (Refusal, RuleError) as refusal:
            raise CommandError(refusal, returncode=2) from refusal

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def write_lines(self, *lines: str) -> None:
        """Leaves out any that are empty."""
        for line in filter(None, lines):
            self.stdout.write(line)

    def write_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, indent=2))


def find_event(slug: str) -> Event:
    if event := Event.objects.filter(slug=slug).first():
        return event
    slugs = listed(Event.objects.values_list("slug", flat=True))
    hint = f"The events are {slugs}." if slugs else "Make one with create_event."
    raise Refusal(f"There is no event called {slug}. {hint}")


def find_season(slug: str) -> Season:
    if season := Season.objects.filter(slug=slug).first():
        return season
    slugs = listed(Season.objects.values_list("slug", flat=True))
    hint = f"The seasons are {slugs}." if slugs else "Make one with create_season."
    raise Refusal(f"There is no season called {slug}. {hint}")
