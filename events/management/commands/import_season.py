from typing import Any

from events.files.envelope import MOST_BYTES
from events.files.limits import read_path
from events.management.arguments import EXPORTED_FILE
from events.management.base import BY_COMMAND, HandfootCommand
from events.services.seasons.season_files import import_season
from events.wording import counted


class Command(HandfootCommand):
    help = "Make a new season from an exported one. For a copy, give --slug and --name."
    shared_arguments = [EXPORTED_FILE]

    def run(self, **options: Any) -> None:
        data = read_path(options["file"], MOST_BYTES)
        season = import_season(data, slug=options["slug"], name=options["name"], by=BY_COMMAND)
        members = counted(season.members.count(), "member")
        nights = counted(season.events.count(), "night")
        self.stdout.write(f"Imported {season.slug}, with {members} and {nights}.")
