"""How quickly a game is seated: `python -m benchmarks.seating [--cpu]`.

Each Swiss field plays five games with made-up totals, in a scratch database. A time is the slowest
of the five, and covers all of `seat_next_game`: backup, standings, draw and storing. The first also
loads the matching library. Then the draw alone is compared with networkx on the full graph.

A club night is timed in the same way, after 50 nights of three games with random partners.
"""

import argparse
import os
import random
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import combinations, count

import django

GAMES = 5
MOST_SECONDS = {200: 0.3, 2_000: 3}
MOST_MEGABYTES = 500
NIGHTS, GAMES_A_NIGHT = 50, 3
CLUBS, MOST_CLUB_SECONDS, MOST_TIMES = (201, 2_001), 1, 12  # each needs both odd tables
COMPARED_AT, TIMES_FASTER = 200, 50

Clock = Callable[[], float]
Result = tuple[str, bool]  # a figure in words, and whether it meets its target


def timed(clock: Clock, work: Callable, *arguments: object, **options: object) -> tuple:
    start = clock()
    result = work(*arguments, **options)
    return clock() - start, result


def play_swiss(teams: int, clock: Clock) -> tuple:
    """The slowest seating's seconds, and the field that the last game was drawn from."""
    from events.services.common.changes import changing
    from events.services.seating.draws import field_for
    from events.services.seating.publishing import seat_next_game
    from events.services.setup.events import create_event
    from events.services.teams.teams import NewTeam, add_teams
    from rules.files import DEFAULT_PRESET, load_rules

    rng, by, times = random.Random(1), "Benchmark", []
    rules = load_rules(DEFAULT_PRESET)
    event = create_event(
        name="Swiss", rules=rules, movement="swiss", game_count=GAMES, seed=1, by=by
    )
    with changing(event, by=by) as change:
        add_teams(event, [NewTeam(f"A {n}", f"B {n}") for n in range(teams)], checked_in=True)
        change.log("Added teams")
    for number in range(1, GAMES + 1):
        seconds, game = timed(clock, seat_next_game, event, by=by)
        times.append(seconds)
        if number < GAMES:
            make_up_totals(game, rng)
    return max(times), field_for(event, GAMES)


def make_up_totals(game, rng: random.Random) -> None:
    from events.models import Seat, Status
    from events.services.common.changes import changing

    with changing(game.event, by="Benchmark") as change:
        for seat in game.seats.values_list("pk", flat=True):
            Seat.objects.filter(pk=seat).update(total=5 * rng.randint(1_000, 4_000))
        game.tables.update(status=Status.DONE, rounds_played=game.event.rules.rounds)
        change.log("Made up the totals")


def insert(model: type, rows: list[dict]) -> None:
    """Plain SQL, as the ORM takes minutes over a large season. Other fields get their defaults."""
    from django.db import connection

    fields = model._meta.concrete_fields
    defaults = {f.attname: f.get_db_prep_save(f.get_default(), connection) for f in fields}
    columns = ", ".join(connection.ops.quote_name(field.column) for field in fields)
    sql = (
        f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    with connection.cursor() as cursor:
        cursor.executemany(sql, [list((defaults | row).values()) for row in rows])


def store_earlier_night(night, members: list, rng: random.Random) -> None:
    """Everybody plays every game, at tables of four and both odd tables. There are no sheets."""
    from events.models import Seat, Table, Team

    ids = count(10**6 * night.pk)
    people, sides, tables, seats = [], [], [], []
    for person in members:
        people.append({"id": next(ids), "player_1": person.name, "person_1_id": person.pk})
    for number in range(1, GAMES_A_NIGHT + 1):
        game, order = (
            night.games.create(number=number, published=True),
            rng.sample(people, len(people)),
        )
        pairs = [
            {"id": next(ids), "player_1": one["player_1"], "player_2": other["player_1"]}
            | {"member_1_id": one["id"], "member_2_id": other["id"]}
            for one, other in zip(order[3::2], order[4::2], strict=True)
        ]
        sides += pairs
        groups = [*zip(pairs[3::2], pairs[4::2], strict=True), pairs[:3], order[:3]]
        for table, group in enumerate(groups, 1):
            tables.append(
                {"id": (pk := next(ids)), "game_id": game.pk, "number": table, "token": pk}
            )
            seats += (
                {"game_id": game.pk, "table_id": pk, "team_id": team["id"], "position": position}
                for position, team in enumerate(group)
            )
    teams = enumerate(people + sides, 1)
    insert(Team, [team | {"event_id": night.pk, "number": number} for number, team in teams])
    insert(Table, tables)
    insert(Seat, seats)


def play_club_nights(people: int, clock: Clock) -> dict[str, float]:
    """The slowest seating's seconds under each movement."""
    from django.db import transaction

    from events.models import Person
    from events.services.seating.publishing import seat_next_game
    from tests.club import make_night
    from tests.seasons import make_season

    rng, season = random.Random(1), make_season(f"Club of {people}")
    members = Person.objects.bulk_create(Person(name=f"Made Up{n}") for n in range(people))
    weeks = (date(2020, 1, 7) + timedelta(weeks=week) for week in count())
    with transaction.atomic():
        for _ in range(NIGHTS):
            store_earlier_night(make_night(0, season=season, date=next(weeks)), members, rng)
    slowest = {}
    for movement in ("random", "progressive"):
        night = make_night(
            members, season=season, date=next(weeks), movement=movement, game_count=GAMES_A_NIGHT
        )
        times = []
        for _ in range(GAMES_A_NIGHT):
            seconds, game = timed(clock, seat_next_game, night, by="Benchmark")
            times.append(seconds)
            make_up_totals(game, rng)
        slowest[movement] = max(times)
    return slowest


def measure_clubs(clock: Clock) -> Iterator[Result]:
    small, large = (play_club_nights(people, clock) for people in CLUBS)
    for movement, seconds in small.items():
        told = (
            f"{CLUBS[0]} people, {movement}: seated in {seconds:.2f} s (target {MOST_CLUB_SECONDS})"
        )
        yield told, seconds < MOST_CLUB_SECONDS
        times = large[movement] / seconds
        told = f"{CLUBS[1]:,} people, {movement}: {large[movement]:.2f} s, {times:.1f} times that"
        yield f"{told} (target {MOST_TIMES})", times <= MOST_TIMES


def against_networkx(field, clock: Clock) -> Result:
    import networkx

    from events.pairing.draw import draw_game
    from events.pairing.field import Past

    past, at = Past(field.history), {team: n for n, team in enumerate(field.by_place())}

    def cost(one: int, other: int) -> int:
        return (at[one] - at[other]) ** 2 + len(at) ** 3 * (other in past.met[one])

    graph = networkx.Graph()
    graph.add_weighted_edges_from(
        (*pair, 2 * len(at) ** 3 - cost(*pair)) for pair in combinations(at, 2)
    )
    theirs, matching = timed(clock, networkx.max_weight_matching, graph, maxcardinality=True)
    ours, seating = timed(clock, draw_game, field)
    costs = [sum(cost(*pair) for pair in pairs) for pairs in (seating.tables.values(), matching)]
    return (
        f"{len(at)} teams, the draw alone: {ours * 1000:.1f} ms, against {theirs * 1000:,.0f} ms "
        f"for networkx: {theirs / ours:,.0f} times faster (target {TIMES_FASTER}), "
        f"at a cost of {costs[0]:,} against {costs[1]:,}",
        theirs / ours >= TIMES_FASTER and costs[0] == costs[1],
    )


def measure(clock: Clock) -> Iterator[Result]:
    fields = {}
    for teams, most in MOST_SECONDS.items():
        seconds, fields[teams] = play_swiss(teams, clock)
        yield f"{teams:,} teams: seated in {seconds:.3f} s (target {most})", seconds < most
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    yield f"Peak memory: {megabytes:.0f} MB (target {MOST_MEGABYTES})", megabytes < MOST_MEGABYTES
    yield against_networkx(fields[COMPARED_AT], clock)
    yield from measure_clubs(clock)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    clock = time.process_time if parser.parse_args().cpu else time.perf_counter
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("HANDFOOT_DATABASE_URL", None)
        os.environ.update(HANDFOOT_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="handfoot.settings")
        django.setup()
        from events.services.system.database import prepare_database

        prepare_database()
        met = []
        for figure, good in measure(clock):
            print("ok    " if good else "MISSED", figure, flush=True)
            met.append(good)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
