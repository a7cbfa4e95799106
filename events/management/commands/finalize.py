from typing import Any

from events.management.arguments import SLUG
from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.services.medals.award_notices import medal_notice
from events.services.medals.medals import finalise, medallists
from events.services.medals.podium_notes import podium_notes
from events.services.medals.prizes import named_prizes
from events.services.medals.qualifiers import qualifiers_of
from events.services.printing.printing import certificates_to_reprint
from events.services.standings.standings import standings_of


class Command(HandfootCommand):
    help = "Lock an event and award its medals and prizes."
    shared_arguments = [SLUG]

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        finalise(event, by=BY_COMMAND)
        self.stdout.write(f"{event.name} is finalised.")
        standings = standings_of(event)

        def winner(team: int, players: tuple[str, ...]) -> str:
            return ("" if event.is_club_night else f"team {team}, ") + " & ".join(players)

        for row in medallists(standings):
            reason = f". {row.final_score}" if row.final_score else ""
            self.stdout.write(
                f"{str(row.medal).capitalize()}: {winner(row.team, row.players)}{reason}"
            )
        for prize in named_prizes(event):
            for team, _, names, feat, _ in prize.winners:
                told = f"{prize.name}: {winner(team, names)}"
                self.stdout.write(f"{told}. {feat}" if feat else told)
            if not prize.winners:
                self.stdout.write(f"{prize.name}: not awarded. {prize.note}")
        self.write_lines(qualifiers_of(event, standings).tie, *podium_notes(standings))
        self.write_lines(medal_notice(standings), *certificates_to_reprint(event))
