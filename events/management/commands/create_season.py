from typing import Any

from django.core.management.base import CommandParser

from events.errors import Refusal
from events.management.base import HandfootCommand
from events.management.files import rule_file_notes
from events.models import SeasonRanking
from events.services.seasons.seasons import create_season
from rules.files import DEFAULT_PRESET, load_rules


class Command(HandfootCommand):
    help = "Create a season, which ranks people over a club's nights."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="its short name, as in /s/SLUG/")
        parser.add_argument("--name", help="default: the slug")
        parser.add_argument("--rules", default=DEFAULT_PRESET, help="a preset or a rule file")
        parser.add_argument("--ranking", choices=SeasonRanking.values, default="average")
        parser.add_argument(
            "--minimum-games", type=int, default=1, help="needed for a place; default: 1"
        )
        parser.add_argument(
            "--best", type=int, metavar="N", help="count each person's best N events; default: all"
        )

    def run(self, **options: Any) -> None:
        if not options["slug"]:
            raise Refusal("Give the season a short name, such as tuesday-club.")
        season = create_season(
            slug=options["slug"],
            name=options["name"] or options["slug"],
            rules=load_rules(options["rules"]),
            ranking=options["ranking"],
            minimum_games=options["minimum_games"],
            best_events=options["best"],
        )
        self.stdout.write(
            f"Created {season.slug}: ranked by {season.ranking}, "
            f"under the {season.rules.name} rules."
        )
        self.write_lines(*rule_file_notes(options["rules"]))
