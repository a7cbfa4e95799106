"""How soon a season's page follows a correction: `python -m benchmarks.seasons [--cpu]`.

Every member plays three games on every night. The night that is corrected has tables and sheets,
with random totals. The others have what a season reads: an award, and people in another order.
The page is fetched in this process, from a scratch database. `--cpu` counts CPU time.
"""

import argparse
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta

import django

SIZES = ((50, 200), (500, 200), (50, 2_000))  # nights and people
GAMES, CORRECTIONS = 3, 7
MOST_SECONDS, MOST_TIMES = 0.3, 12


def play_at_random(night, people: int, rng: random.Random):
    """Seats a game, and hands in all its sheets as one change."""
    from events.services.common.changes import changing
    from events.services.scoresheets.recording import add_revision
    from tests.builders import BY, totals_sheet
    from tests.club import seat_night

    order = iter(rng.sample(range(1, people + 1), people))
    sides = zip(order, order, strict=True)
    game = seat_night(night, *zip(sides, sides, strict=True))
    with changing(night, by=BY) as change:
        for table in game.tables.all():
            seated = table.seats.values_list("team__number", flat=True)
            totals = {side: 5 * rng.randrange(1_000, 5_000) for side in seated}
            add_revision(night, table, totals_sheet(totals), by=BY)
        change.log("Handed in the sheets")
    return game


def make_season(nights: int, people: int, rng: random.Random):
    """Returns the season, and its first night's first game."""
    from events.models import Person, Team
    from events.services.medals.medals import finalise
    from tests.builders import BY
    from tests.club import make_night
    from tests.seasons import make_season

    season = make_season(f"{nights} by {people}", minimum_games=9, best_events=nights * 4 // 5)
    members = Person.objects.bulk_create(Person(name=f"Made Up{n}") for n in range(people))
    season.members.add(*members)
    first = make_night(members, season=season, date=date(2016, 1, 5))
    games = [play_at_random(first, people, rng) for _ in range(GAMES)]
    finalise(first, by=BY)
    award = first.awards.get()
    for week in range(1, nights):
        day = first.date + timedelta(weeks=week)
        night = make_night(0, season=season, date=day)
        Team.objects.bulk_create(
            Team(event=night, number=number, player_1=person.name, person_1=person)
            for number, person in enumerate(rng.sample(members, people), start=1)
        )
        night.awards.create(medals=award.medals, standings=award.standings)
    season.events.update(finalised=True)
    return season, games[0]


def measure(nights: int, people: int, clock: Callable[[], float]) -> dict[str, float]:
    from django.db import transaction
    from django.test import Client

    from events.services.medals.medals import finalise, reopen
    from tests.builders import BY
    from tests.club import hand_in

    with transaction.atomic():  # which also keeps each finalising from taking a backup
        season, game = make_season(nights, people, random.Random(1))
    client, pages = Client(HTTP_HOST="localhost"), []

    def fetch(path: str) -> float:
        start = clock()
        pages.append(client.get(f"/s/{season.slug}/{path}").text)
        return clock() - start

    client.get("/")  # loads the views, which a server does as it starts
    first, times = fetch(""), []
    for correction in range(CORRECTIONS):
        with transaction.atomic():
            reopen(game.event, why="Misread", by=BY)
            hand_in(game, 1, 26_000 + 500 * correction, 25_000)
            finalise(game.event, by=BY)
        times.append(fetch(""))
    assert len(set(pages)) == len(pages), "A correction did not reach the page."
    assert pages[-1].count('scope="row"') == people
    own = f"people/{season.members.first().key.hex}/"
    return {
        "after a correction": statistics.median(times),
        "with no night read yet": first,
        "a person's page": statistics.median(fetch(own) for _ in range(3)),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true")
    clock = time.process_time if parser.parse_args().cpu else time.perf_counter
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.pop("HANDFOOT_DATABASE_URL", None)
        os.environ.update(HANDFOOT_DATA_DIR=scratch, DJANGO_SETTINGS_MODULE="handfoot.settings")
        django.setup()
        from events.services.system.database import prepare_database

        prepare_database()
        corrected = []
        for nights, people in SIZES:
            times = measure(nights, people, clock)
            corrected.append(times["after a correction"])
            told = ", ".join(f"{name} {1000 * taken:,.0f} ms" for name, taken in times.items())
            growth = f"{corrected[-1] / corrected[0]:.1f} times the first"
            print(f"{nights} nights, {people:,} people: {told}; {growth}", flush=True)
    met = corrected[0] < MOST_SECONDS and max(corrected) <= MOST_TIMES * corrected[0]
    print(f"Within {MOST_SECONDS} s, and {MOST_TIMES} times that: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
