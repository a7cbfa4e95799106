"""The standings, derived from the sheets, with the teams' names and the medals awarded."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from events.models import Award, Event
from events.services.ranking.results import Missing, read_results
from scoring.ranking import Medal, Separator, rank
from scoring.records import Record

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
    started: bool  # some sheet counts


def standings_of(event: Event) -> Standings:
    """The standings at the event's version. Shared between callers, so treat them as read-only."""
    return _standings_at(event, event.version)


@lru_cache(maxsize=8)
def _standings_at(event: Event, version: str) -> Standings:
    return compute_standings(event)


def compute_standings(event: Event) -> Standings:
    """Never cached: for use inside a change, where the version is not yet the new one."""
    results, missing = read_results(event)
    teams = {
        number: (name, (one, two))
        for number, name, one, two in event.teams.values_list(
            "number", "name", "player_1", "player_2"
        )
    }
    award = event.awards.filter(taken_back=False).last()
    awarded: dict[int, Medal] = dict(award.medals) if award else {}
    placings = [p for p in rank(results, event.criteria) if p.record.team in teams]
    rows = []
    for index, placing in enumerate(placings):
        team = placing.record.team
        tie_break = ""
        if placing.ahead_on not in (None, "final", event.criteria[0]) and placing.record.games:
            below = next((p for p in placings[index:] if p.place > placing.place), None)
            if below and placing.ahead_on:
                tie_break = (
                    f"Level with team {below.record.team} on {SEPARATORS[event.criteria[0]]}; "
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
    return Standings(rows, missing, [str(r) for r in rulings], award, bool(results.tables))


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
