from typing import Any

from events.files.player_lists import PlayerColumns, read_players
from events.management.arguments import ONLY, SLUG, TABLE_FILE
from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.management.files import chosen_rows, table_file
from events.services.files.player_import import import_players


class Command(HandfootCommand):
    help = "Add a list of single names: checked in on a club night, or else to wait for partners."
    shared_arguments = [SLUG, TABLE_FILE, ONLY]

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        with table_file(options, PlayerColumns()) as file:
            listing, chosen = chosen_rows(file.listing, options)
            players = read_players(listing)
            summary, notes = import_players(event, players, checked_in=True, by=BY_COMMAND)
        self.stdout.write("\n".join([summary, *chosen, *notes, *file.notes]))
