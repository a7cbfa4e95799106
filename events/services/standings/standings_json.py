"""The standings for other programs. Released keys keep their names and their order."""

from typing import Any

from events.models import Event
from events.services.medals.qualifiers import qualifier_marks
from events.services.standings.standings import Standings


def standings_json(event: Event, standings: Standings) -> dict[str, Any]:
    games, marks = range(1, event.game_count + 1), qualifier_marks(event, standings)
    return {
        "event": event.slug,
        "final": event.finalised,
        "missing": [missing._asdict() for missing in standings.missing],
        "standings": [
            {
                "place": row.place,
                "team": row.team,
                "name": row.name,
                "players": list(row.players),
                "points": row.record.points,
                "wins": row.record.wins,
                "ties": row.record.ties,
                "losses": row.record.losses,
                "spread": row.record.spread,
                "best_game": row.record.best_game,
                "medal": row.medal if event.finalised else None,
                "withdrawn": row.withdrawn,
                "tie_break": row.tie_break or None,
                "played": row.played,
                "final_score": row.final_score or None,
                "medal_note": row.medal_note or None,
                "games": [score and score.points for score in row.by_game(games)],
                "outcomes": [score and score.outcome for score in row.by_game(games)],
                "ruled_points": row.ruled_points,
                "final_points": row.final_points,
                "final_outcome": row.final_outcome,
                "qualifier": marks.get(row.team),
            }
            for row in standings.rows
        ],
        "rulings": standings.rulings,
    }
