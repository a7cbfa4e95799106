"""What each person played on one night of a season, read from the night's latest award."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from events.models import Award, Event, Substitution
from events.services.common.bulk_rows import rows_of
from events.services.standings.standings import standings_of
from events.services.standings.stored_standings import stored_placings
from scoring.records import GameScore
from scoring.season import PLAYED, Tally, tally_games

MOST_NIGHTS_KEPT = 600


class NightResult(NamedTuple):
    """Each by the person's id, for those who played a game. It holds no names."""

    games: dict[int, list[GameScore]]
    tallies: dict[int, Tally]


class Lineups:
    """Who played for each team in each game, allowing for substitutes."""

    def __init__(self, event: Event) -> None:
        teams = rows_of(event.teams.all(), "number", "person_1", "person_2")
        self.last = {number: people for number, *people in teams}
        self.swaps: dict[int, list[tuple[int, int, int | None]]] = defaultdict(list)
        swaps = Substitution.objects.filter(team__event=event, team__removed=False)
        fields = ("team__number", "position", "first_game", "replaced_person")
        for number, position, first_game, replaced in swaps.order_by("-pk").values_list(*fields):
            self.swaps[number].append((position, first_game, replaced))

    def teams_of(self, person: int) -> set[int]:
        replaced = {team for team, swaps in self.swaps.items() if person in [s[2] for s in swaps]}
        return replaced | {team for team, people in self.last.items() if person in people}

    def people(self, team: int, game: int) -> set[int]:
        """Leaves out a player who has not been matched to a person."""
        people = list(self.last.get(team, ()))
        for position, first_game, replaced in self.swaps.get(team, ()):
            if game < first_game:
                people[position - 1] = replaced
        return set(filter(None, people))


def night_result(event: Event, award: int) -> NightResult:
    """`award` is the id of its latest. So a reopened night counts as it was last finalised."""
    return _night_result(event, event.version, award)


@lru_cache(maxsize=MOST_NIGHTS_KEPT)
def _night_result(event: Event, version: str, award: int) -> NightResult:
    stored = Award.objects.filter(pk=award).first()  # gone, if a practice night was just cleared
    # Release 1.0 stored no standings, and they are worked out from the locked sheets.
    placings = (stored and stored_placings(stored)) or standings_of(event).finalised_placings
    lineups = Lineups(event)
    games: dict[int, list[GameScore]] = defaultdict(list)
    for placing in placings:
        for score in placing.record.games:
            if score.outcome in PLAYED:
                for person in lineups.people(placing.record.team, score.game):
                    games[person].append(score)
    return NightResult(dict(games), {person: tally_games(games[person]) for person in games})
