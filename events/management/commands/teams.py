from typing import Any

from django.core.management.base import CommandParser

from events.management.base import HandfootCommand, find_event


class Command(HandfootCommand):
    help = "List an event's teams."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--json", action="store_true")

    def run(self, **options: Any) -> None:
        teams = find_event(options["slug"]).teams.filter(stand_in=False)
        if options["json"]:
            rows = [{"team": t.number, "name": t.name, "players": t.players} for t in teams]
            self.write_json({"teams": rows})
            return
        for team in teams:
            notes = [team.name, "withdrawn" if team.withdrawn else ""]
            after = "".join(f"  ({note})" for note in notes if note)
            self.stdout.write(f"{team.number:>4}  {' & '.join(team.players)}{after}")
        if not teams:
            self.stdout.write("There are no teams yet. Add them with import_teams.")
