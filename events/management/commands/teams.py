from typing import Any

from events.management.arguments import JSON, SLUG
from events.management.base import HandfootCommand, find_event
from events.wording import listed_in_full


class Command(HandfootCommand):
    help = "List an event's teams, and the players who wait for a partner."
    shared_arguments = [SLUG, JSON]

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        teams = event.teams.filter(stand_in=False)
        waiting = [player.name for player in event.waiting_players.all()]
        if options["json"]:
            rows = [{"team": t.number, "name": t.name, "players": t.players} for t in teams]
            self.write_json({"teams": rows, "waiting": waiting})
            return
        for team in teams:
            notes = [team.name, "withdrawn" if team.withdrawn else ""]
            after = "".join(f"  ({note})" for note in notes if note)
            self.stdout.write(f"{team.number:>4}  {' & '.join(team.players)}{after}")
        if waiting:
            self.stdout.write(f"Waiting for a partner: {listed_in_full(waiting)}.")
        elif not teams and event.is_club_night:
            self.stdout.write("There are no players yet. Add them with import_players.")
        elif not teams:
            self.stdout.write("There are no teams yet. Add them with import_teams.")
