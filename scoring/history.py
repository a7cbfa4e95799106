"""Some teams' places after each game."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from scoring.ranking import Criterion, rank
from scoring.records import Results, TableResult, game_totals, sheet_adjustments, tally

Places = dict[int, int]  # by team number


def places_by_game(
    results: Results, criteria: Sequence[Criterion], now: Places, teams: Set[int]
) -> dict[int, Places]:
    """The places of `teams` after each game with a played sheet. The last are those `now`.

    Before the last, a team has a place only from its first result, and a team that withdrew keeps
    its true place for as long as it played.
    """
    under_way = {table.game for table in results.tables if table.played}
    games = sorted(under_way | {table.game for table in results.finals})
    earlier = dict(_earlier_places(results, criteria, teams, games[:-1], under_way))
    return {game: earlier.get(game, now) for game in games}


def _earlier_places(
    results: Results,
    criteria: Sequence[Criterion],
    teams: Set[int],
    games: Sequence[int],
    under_way: Set[int],
) -> Iterator[tuple[int, Places]]:
    """Ranking a large field after every game takes seconds. So `rank` gets only `teams`, those
    level with them, and those whose score is not a plain sum. The others are just counted.
    """

    def at(table: TableResult) -> Iterable[int]:
        return results.members([*table.totals, *table.no_shows])

    # A score is one number that sorts as the first two criteria do.
    per_point, per_half_win = (1000, 1) if criteria[0] == "points" else (1, 10**12)
    scores: dict[int, int] = defaultdict(int)
    adjusted, ranked = sheet_adjustments(results), set(results.teams)
    not_plain = results.withdrawn | results.absent | {team for game, team in adjusted if not game}
    by_game: dict[int, list[TableResult]] = defaultdict(list)
    last_game = {team: game for game, team in sorted(results.byes)}
    for table in results.tables:
        by_game[table.game].append(table)
        for team in results.withdrawn and results.withdrawn.intersection(at(table)):
            last_game[team] = max(table.game, last_game.get(team, 0))
    seatings: list[dict[int, TableResult]] = []  # of each game so far: each team's table
    field: set[int] = set()  # the ranked teams that have had a seat or a bye
    one_played: dict[int, TableResult] = {}  # of each game, so that its byes count
    rested: set[int] = set()

    def after(game: int, some: Set[int]) -> Results:
        # What was ruled on the whole event belongs to no game, so it shows from the latest one.
        whole = game == max(under_way)
        theirs = (seating[team] for seating in seatings for team in some if team in seating)
        tables = [*one_played.values(), *theirs]
        return replace(
            results,
            teams=tuple(some),
            tables=tuple({id(table): table for table in tables}.values()),
            adjustments=tuple(each for each in results.adjustments if each.game or whole),
            withdrawn=frozenset(t for t in results.withdrawn if last_game.get(t, 0) < game),
            finals=(),
            settled_ties=results.settled_ties if whole else (),
        )

    for game in range(1, max(games, default=0) + 1):
        rested.update(team for bye, team in results.byes if bye == game)
        seating = {team: table for table in by_game[game] for team in at(table)}
        seatings.append(seating)
        field |= (ranked - field) & seating.keys() | ranked & rested
        for table in by_game[game]:
            if not table.played:
                rested.update(results.members(table.totals))
                continue
            one_played[game], totals = table, game_totals(table, results.rounds, adjusted)
            second, top = sorted(totals.values())[-2:]
            for team, total in results.by_member(totals).items():
                half_wins = (total == top) + (total > second)
                scores[team] += total * per_point + half_wins * per_half_win
        if game not in games:
            continue
        # Until a team has played, its bye scores the average of the whole field.
        unplayed = any(team not in scores for team in rested)
        some = set(field) if unplayed else field & {*teams, *rested, *not_plain}
        level = {
            record.team: record.points * per_point + (2 * record.wins + record.ties) * per_half_win
            for record in tally(after(game, some)).values()
            if record.team in teams
        }
        wanted = set(level.values())
        some |= {team for team, score in scores.items() if score in wanted and team in field}
        some |= field.difference(scores)  # they have only been no-shows
        so_far = after(game, some)
        others = sorted(
            [score for team, score in scores.items() if team in field and team not in some]
        )
        places = {placing.record.team: placing.place for placing in rank(so_far, criteria)}
        for team, score in level.items():
            listed_last = team in so_far.withdrawn | so_far.absent
            places[team] += len(others) - (0 if listed_last else bisect(others, score))
        yield game, {team: places[team] for team in level}
