from typing import Any

from events.management.arguments import JSON, SLUG
from events.management.base import HandfootCommand, find_season
from events.services.seasons.standings import method_in_words, season_standings, standings_json
from events.wording import counted, listed


class Command(HandfootCommand):
    help = "Print a season's standings of people, over its finalised events."
    shared_arguments = [SLUG, JSON]

    def run(self, **options: Any) -> None:
        season = find_season(options["slug"])
        standings = season_standings(season)
        if options["json"]:
            self.write_json(standings_json(season, standings))
            return
        self.stdout.write(f"{season.name}, after {counted(len(standings.nights), 'night')}")
        self.stdout.write("Place Nights Games  Average     Points      W-T-L  Best game  Name")
        for row in standings.rows:
            tally = row.placing.tally
            self.stdout.write(
                f"{row.place_text:>5} {len(row.placing.counted):>6} {tally.games:>5} "
                f"{tally.average:>8,} {tally.points:>10,} {row.record_text:>10} "
                f"{tally.best_game:>10,}  {row.name}"
            )
        self.stdout.write(method_in_words(season))
        if standings.left_out:
            slugs = listed(event.slug for event in standings.left_out)
            self.stdout.write(f"Not finalised, so not counted yet: {slugs}.")
