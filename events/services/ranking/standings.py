"""The standings, derived from the sheets, with the teams' names and the medals awarded."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from events.models import Award, Event
from events.services.ranking.results import Missing, read_results
from events.services.reading import rows_of
from events.services.versions import kept_by_version
from scoring.ranking import Medal, Separator, rank
from scoring.records import Record, Results

SEPARATORS: dict[Separator, str] = {
    "points": "points",
    "wins": "wins",
    "head-to-head": "head-to-head",
    "spread": "spread",
    "best-game": "best game",
    "play-off": "a play-off or ruling",
    "final": "the final",
}


class Standing(NamedTuple):
    place: int
    team: int
    name: str
    players: tuple[str, str]
    record: Record
    withdrawn: bool
    shared: bool
    tie_break: str  # "Level with team 5 on points; ahead on spread", or nothing
    earns: Medal | None  # what its place would win now
    medal: Medal | None  # what it was awarded

    @property
    def title(self) -> str:
        return self.name or " & ".join(self.players)


@dataclass(frozen=True)
class Standings:
    rows: list[Standing]
    missing: list[Missing]
    rulings: list[str]
    award: Award | None  # the medals in force, in a final event or one reopened for a correction
    results: Results

    @property
    def started(self) -> bool:
        """Whether any sheet counts."""
        return bool(self.results.tables)


@kept_by_version
def standings_of(event: Event) -> Standings:
    return compute_standings(event)


def compute_standings(event: Event) -> Standings:
    """Never cached: for use inside a change, where the version is not yet the new one."""
    results, missing = read_results(event)
    teams = {
        number: (name, (one, two))
        for number, name, one, two in rows_of(
            event.teams.all(), "number", "name", "player_1", "player_2"
        )
    }
    award = event.awards.filter(taken_back=False).last()
    awarded: dict[int, Medal] = dict(award.medals) if award else {}
    criteria = event.criteria
    placings = [p for p in rank(results, criteria) if p.record.team in teams]
    rows = []
    for index, placing in enumerate(placings):
        team = placing.record.team
        tie_break = ""
        if placing.ahead_on not in (None, "final", criteria[0]) and placing.record.games:
            below = next((p for p in placings[index:] if p.place > placing.place), None)
            if below and placing.ahead_on:
                tie_break = (
                    f"Level with team {below.record.team} on {SEPARATORS[criteria[0]]}; "
                    f"ahead on {SEPARATORS[placing.ahead_on]}"
                )
        rows.append(
            Standing(
                placing.place,
                team,
                *teams[team],
                placing.record,
                team in results.withdrawn,
                placing.shared,
                tie_break,
                placing.medal,
                awarded.get(team),
            )
        )
    rulings = event.rulings.filter(revoked=False).select_related("team")
    return Standings(rows, missing, [str(r) for r in rulings], award, results)


def is_secret(event: Event, standings: Standings) -> bool:
    """Hidden for the ceremony, or reopened: the coordinator sees a correction before the hall."""
    return event.standings_hidden or (standings.award is not None and not event.final)


def standings_json(event: Event, standings: Standings) -> dict[str, Any]:
    return {
        "event": event.slug,
        "final": event.final,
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
                "medal": row.medal if event.final else None,
                "withdrawn": row.withdrawn,
                "tie_break": row.tie_break or None,
            }
            for row in standings.rows
        ],
        "rulings": standings.rulings,
    }
