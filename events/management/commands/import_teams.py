from typing import Any

from django.core.management.base import CommandParser

from events.errors import Refusal
from events.files.roster import read_roster
from events.files.roster_columns import RosterColumns
from events.files.roster_notes import without_contacts_in
from events.management.arguments import ONLY, SLUG, TABLE_FILE
from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.management.files import chosen_rows, table_file
from events.services.files.team_import import import_teams
from events.services.files.team_plan import Ticks, plan_roster
from events.services.teams.waiting_players import require_fixed_teams


class Command(HandfootCommand):
    help = "Add a roster's teams to an event, checked in. A player with no partner waits for one."
    shared_arguments = [SLUG, TABLE_FILE, ONLY]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--accept-near-matches",
            action="store_true",
            help="make the teams that an import without it asks about",
        )

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        require_fixed_teams(event)
        accept = options["accept_near_matches"]
        with table_file(options, RosterColumns()) as file:
            listing, chosen = chosen_rows(file.listing, options)
            roster = read_roster(listing)
            if chosen and not options["only"] and roster.waiting:
                raise Refusal(chosen[0])  # every sport's players would wait for a partner
            ticks = Ticks({match.team.line for match in roster.near if accept})
            offered = plan_roster(event, roster, ticks).near if roster.near else []
            summary, notes = import_teams(
                event, roster, checked_in=True, by=BY_COMMAND, ticks=ticks
            )
        notes += without_contacts_in(
            f"{each.question} {each.outcome(accept)}" for each, _ in offered
        )
        if offered and not accept:
            notes.append("To accept, run the command again with --accept-near-matches.")
        self.stdout.write("\n".join([summary, *chosen, *notes, *file.notes]))
