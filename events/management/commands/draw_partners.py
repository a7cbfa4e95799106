from typing import Any

from events.management.arguments import SLUG
from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.services.teams.waiting_players import draw_partners
from events.wording import counted


class Command(HandfootCommand):
    help = "Make teams, checked in, of the players who wait for a partner."
    shared_arguments = [SLUG]

    def run(self, **options: Any) -> None:
        teams, notes = draw_partners(find_event(options["slug"]), checked_in=True, by=BY_COMMAND)
        lines = [f"{team.number:>4}  {' & '.join(team.players)}" for team in teams] + notes
        lines = lines or ["Nobody is waiting for a partner."]
        self.stdout.write("\n".join([f"Made {counted(len(teams), 'team')}.", *lines]))
