"""The demo club, in mid-season. Its people are made up and its sheets are simulated."""

import csv
import random
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from events.models import Person, Season
from events.services.club_nights.who_came import tick
from events.services.medals.medals import finalise
from events.services.medals.prize_list import add_prize
from events.services.seasons.nights import start_night
from events.services.seasons.seasons import create_season, join_season
from events.services.setup.events import change_settings
from events.services.setup.practice import FIXTURES, SIMULATOR, simulate_sheets
from rules.files import DEFAULT_PRESET, load_rules

MEMBERS, GUESTS = 16, 2
HEADCOUNTS = (12, 14, 12, 15, 13, 16)  # for each week so far. The guests come in the last two.


@transaction.atomic
def add_demo_season(organiser: User | None) -> Season:
    """Creates the organiser's demo, or returns the one that they have."""
    if season := Season.objects.filter(organiser=organiser, practice=True).first():
        return season
    season = create_season(
        name="Lakeside Club (demo)",
        rules=load_rules(DEFAULT_PRESET),
        organiser=organiser,
        minimum_games=9,
        practice=True,
        unlisted=organiser is not None,  # or a hosted site's front page would list many
    )
    with (FIXTURES / "demo-teams.csv").open(encoding="utf-8", newline="") as roster:
        names = [row["player_1"] for row in csv.DictReader(roster)][: MEMBERS + GUESTS]
    people = Person.objects.bulk_create(
        Person(name=name, organiser=organiser, practice=True) for name in names
    )
    members, guests = people[:MEMBERS], people[MEMBERS:]
    join_season(season, members)
    luck = random.Random(1)
    for week, headcount in enumerate(HEADCOUNTS):
        weeks_ago = len(HEADCOUNTS) - week
        day = timezone.localdate() - timedelta(weeks=weeks_ago)
        night = start_night(season, by=SIMULATOR, day=day)
        change_settings(night, by=SIMULATOR, seed=week, place="Made-up people, simulated sheets")
        if not week:
            add_prize(night, "high-game", by=SIMULATOR)
        visiting = guests[weeks_ago - 1 :]
        tick(night, [*luck.sample(members, headcount - len(visiting)), *visiting], by=SIMULATOR)
        for _ in range(night.game_count):
            simulate_sheets(night, by=SIMULATOR)
        finalise(night, by=SIMULATOR)
    return season
