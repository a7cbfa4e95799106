"""A season's standings, derived from its nights. Names and members are read afresh each time."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Max, Q

from events.models import Event, Season, SeasonRanking
from events.services.common.bulk_rows import rows_of
from events.services.seasons.night_results import NightResult, night_result
from events.wording import counted, surname_key
from scoring.season import Method, SeasonPlacing, rank_season

_RANKED_BY = {
    SeasonRanking.AVERAGE: "average points a game",
    SeasonRanking.POINTS: "total points",
    SeasonRanking.WINS: "wins, with a tie as half a win, and then by points",
}
_BEST_MEANS = {
    SeasonRanking.AVERAGE: "their highest average",
    SeasonRanking.POINTS: "their most points",
    SeasonRanking.WINS: "their most wins, and then points",
}


class Night(NamedTuple):
    event: Event
    result: NightResult


class SeasonRow(NamedTuple):
    name: str
    key: str  # addresses the person's own page
    placing: SeasonPlacing

    @property
    def place_text(self) -> str:
        """3, =2 or a dash, as in an event's standings."""
        return f"{'=' * self.placing.shared}{self.placing.place or '–'}"

    @property
    def record_text(self) -> str:
        tally = self.placing.tally
        return f"{tally.wins}–{tally.ties}–{tally.losses}"


@dataclass(frozen=True)
class SeasonStandings:
    rows: list[SeasonRow]
    nights: list[Night]  # those that count, oldest first
    left_out: list[Event]  # not finalised yet or, for the public, still hidden

    @property
    def events(self) -> list[Event]:
        """Every night, the latest first."""
        events = [*self.left_out, *(night.event for night in self.nights)]
        return sorted(events, key=lambda event: (event.date, event.pk), reverse=True)


def season_standings(season: Season, *, public: bool = False) -> SeasonStandings:
    """For the `public`, a night counts only once its own standings are on show."""
    latest_award = Max("awards__pk", filter=Q(awards__taken_back=False))
    nights: list[Night] = []
    left_out: list[Event] = []
    for event in season.events.annotate(award=latest_award).order_by("date", "pk"):
        if event.award and not (public and event.standings_hidden):
            nights.append(Night(event, night_result(event, event.award)))
        else:
            left_out.append(event)
    members = {pk: named for pk, *named in rows_of(season.members.all(), "pk", "name", "key")}
    method = Method(season.ranking, season.minimum_games, season.best_events)
    placings = rank_season([night.result.tallies for night in nights], members.keys(), method)
    rows = [
        SeasonRow(name, key.replace("-", ""), placing)  # only PostgreSQL writes the hyphens
        for placing in placings
        for name, key in [members[placing.person]]
    ]
    placed = [row for row in rows if row.placing.place]
    placed.sort(key=lambda row: (row.placing.place, surname_key(row.name), row.key))
    return SeasonStandings(placed + rows[len(placed) :], nights, left_out)


def method_in_words(season: Season) -> str:
    ranking = SeasonRanking(season.ranking)
    said = [f"Ranked by {_RANKED_BY[ranking]}."]
    if best := season.best_events:
        nights = "night counts: the one" if best == 1 else f"{best} nights count: those"
        said.append(f"Each person’s best {nights} with {_BEST_MEANS[ranking]}.")
    if season.minimum_games > 1:
        said.append(f"A place takes {counted(season.minimum_games, 'game')} played.")
    return " ".join([*said, "Byes, no-shows and turns sitting out do not count."])


def standings_json(season: Season, standings: SeasonStandings) -> dict[str, Any]:
    rows = [
        {"place": placing.place, "name": name, "events": len(placing.counted)}
        | placing.tally._asdict()
        | {
            "average": placing.tally.average,
            "events_played": placing.nights_played,
            "games_played": placing.games_played,
        }
        for name, _, placing in standings.rows
    ]
    return {"season": season.slug, "standings": rows}
