from typing import Any

from django.core.management.base import CommandParser

from events.management.base import HandfootCommand, find_event
from events.services.medals.medals import sheets_out
from events.services.standings.standings import standings_json, standings_of


class Command(HandfootCommand):
    help = "Print an event's standings, even while they are hidden from the hall."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--json", action="store_true")

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        standings = standings_of(event)
        if options["json"]:
            self.write_json(standings_json(event, standings))
            return
        self.stdout.write(
            f"{event.name}: {'final' if event.finalised else 'provisional'} standings"
        )
        self.stdout.write(f"Place  Team {'Points':>9} {'W-T-L':>8} {'Spread':>8}  Players")
        for row in standings.rows:
            record = row.record
            notes = [event.finalised and row.medal, *row.notes]
            self.stdout.write(
                f"{row.place_text:>5} {row.team:>5} {record.points:>9,} "
                f"{f'{record.wins}-{record.ties}-{record.losses}':>8} {record.spread:>8,}  "
                + " & ".join(row.players)
                + "".join(f"  ({note})" for note in notes if note)
            )
        for line in (*standings.rulings, *sheets_out(standings)):
            self.stdout.write(line)
