"""Each team's place after each game."""

from collections.abc import Sequence
from dataclasses import replace

from scoring.ranking import Criterion, rank
from scoring.records import Results

Places = dict[int, int]  # by team number


def places_by_game(
    results: Results, criteria: Sequence[Criterion], now: Places
) -> dict[int, Places]:
    """For each game with a played sheet. The last has the places `now`, as the standings give them.

    Before the last, a team has a place only from its first result, and a team that withdrew keeps
    its true place for as long as it played.
    """
    under_way = {table.game for table in results.tables if table.played}
    games = sorted(under_way | {table.game for table in results.finals})
    played: dict[int, list[int]] = {}
    for table in results.tables:
        for team in (*table.totals, *table.forfeits):
            played.setdefault(team, []).append(table.game)
    for game, team in results.byes:
        played.setdefault(team, []).append(game)
    last_before_final = max(under_way, default=0)

    def after(game: int) -> Results:
        # What was ruled on the whole event belongs to no game, so it shows from the latest one.
        whole = game == last_before_final
        teams = tuple(team for team in results.teams if min(played.get(team, [game + 1])) <= game)
        return replace(
            results,
            teams=teams,
            tables=tuple(table for table in results.tables if table.game <= game),
            adjustments=tuple(each for each in results.adjustments if each.game or whole),
            withdrawn=frozenset(t for t in results.withdrawn if max(played.get(t, [0])) < game),
            finals=(),
            settled_ties=results.settled_ties if whole else (),
        )

    def places_after(game: int) -> Places:
        return {placing.record.team: placing.place for placing in rank(after(game), criteria)}

    return {game: now if game == games[-1] else places_after(game) for game in games}
