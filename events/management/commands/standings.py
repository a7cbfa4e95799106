from typing import Any

from events.management.arguments import JSON, SLUG
from events.management.base import HandfootCommand, find_event
from events.services.medals.medals import sheets_out
from events.services.medals.qualifiers import MARK_LABELS, qualifier_marks, qualifying_remark
from events.services.standings.standings import standings_of
from events.services.standings.standings_json import standings_json
from scoring.records import GameScore

GAME_WIDTH = len("walkover 20,000")


class Command(HandfootCommand):
    help = "Print an event's standings, even while they are hidden from the hall."
    shared_arguments = [SLUG, JSON]

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        standings = standings_of(event)
        if options["json"]:
            self.write_json(standings_json(event, standings))
            return
        self.stdout.write(
            f"{event.name}: {'final' if event.finalised else 'provisional'} standings"
        )
        games, marks = standings.games_so_far, qualifier_marks(event, standings)
        headings = "".join(f" {f'Game {game}':>{GAME_WIDTH}}" for game in games)
        self.stdout.write(
            f"Place {'No.' if event.is_club_night else 'Team':>5} {'Points':>9} "
            f"{'W-T-L':>8} {'Spread':>8}{headings}  Players"
        )
        for row in standings.rows:
            record = row.record
            mark = MARK_LABELS[marks[row.team]] if row.team in marks else ""
            notes = [event.finalised and row.medal, mark, *row.notes]
            self.stdout.write(
                f"{row.place_text:>5} {row.team:>5} {record.points:>9,} "
                f"{f'{record.wins}-{record.ties}-{record.losses}':>8} {record.spread:>8,}"
                + "".join(f" {_score(score):>{GAME_WIDTH}}" for score in row.by_game(games))
                + "  "
                + " & ".join(row.players)
                + "".join(f"  ({note})" for note in notes if note)
            )
        qualifying = qualifying_remark(event, standings)
        self.write_lines(qualifying, *standings.rulings, *sheets_out(standings))


def _score(score: GameScore | None) -> str:
    return f"{score.outcome} {score.points:,}" if score else "-"
