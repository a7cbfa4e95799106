from typing import Any

from django.core.management.base import CommandParser

from events.errors import Refusal
from events.management.base import BY_COMMAND, HandfootCommand, find_season
from events.management.files import rule_file_notes
from events.models import EntryMode, Movement, OddTeamRule, Partners, Ranking
from events.services.medals.prize_list import prize_setting
from events.services.medals.qualifiers import qualifying_settings
from events.services.setup.events import create_event
from events.wording import counted
from rules.files import DEFAULT_PRESET, load_rules


class Command(HandfootCommand):
    help = "Create an event."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="its short name, as in /e/SLUG/standings/")
        parser.add_argument("--name", help="default: the slug")
        parser.add_argument("--date", help="YYYY-MM-DD; default: today")
        parser.add_argument("--place")
        parser.add_argument(
            "--rules", help=f"a preset or a rule file; default: the season's, or {DEFAULT_PRESET}"
        )
        parser.add_argument("--season", help="the short name of a season that it counts in")
        parser.add_argument(
            "--partners", choices=Partners.values, help="rotating: a new partner each game"
        )
        parser.add_argument("--games", type=int, default=3)
        parser.add_argument("--movement", choices=Movement.values)
        parser.add_argument(
            "--odd", choices=OddTeamRule.values, help="default: bye; three for one game or rotating"
        )
        parser.add_argument("--ranking", choices=Ranking.values)
        parser.add_argument(
            "--entry", choices=EntryMode.values, help="how sheets come in; default: boxes"
        )
        parser.add_argument(
            "--prize",
            action="append",
            default=[],
            metavar="KIND[=NAME]",
            help="high-round, high-game, last-place, most:LINE or by-hand=NAME; may be repeated",
        )
        parser.add_argument("--qualifiers", type=int, help="how many teams go on to a next event")
        parser.add_argument(
            "--alternates", type=int, help="how many to list after them; default: 2"
        )
        parser.add_argument("--qualify-for", help="the next event's name")
        parser.add_argument("--seed", type=int, help="makes the seatings repeatable")

    def run(self, **options: Any) -> None:
        if not options["slug"]:
            raise Refusal("Give the event a short name, such as spring-open.")
        choices = ("date", "place", "movement", "odd", "ranking", "entry", "seed", "partners")
        season = None if options["season"] is None else find_season(options["season"])
        named = options["rules"]
        rules = season.rules if season and named is None else load_rules(named or DEFAULT_PRESET)
        prizes = (each.partition("=")[::2] for each in options["prize"])
        event = create_event(
            slug=options["slug"],
            name=options["name"] or options["slug"],
            rules=rules,
            season=season,
            prizes=prize_setting(rules, prizes),
            **qualifying_settings(
                options["qualifiers"], options["alternates"], options["qualify_for"]
            ),
            game_count=options["games"],
            by=BY_COMMAND,
            **{key: options[key] for key in choices if options[key] is not None},
        )
        games = counted(event.game_count, "game")
        self.stdout.write(f"Created {event.slug}: {games} under the {event.rules.name} rules.")
        self.write_lines(*rule_file_notes(named or DEFAULT_PRESET))
