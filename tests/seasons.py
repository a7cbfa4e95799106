"""Builders for seasons. People go by one made-up word, so that a team is "Ann Bob"."""

from datetime import date, timedelta

from events.models import Person, Team
from events.services.common.changes import changing
from events.services.medals.medals import finalise
from events.services.people.entering import people_named
from events.services.seasons.seasons import create_season
from events.services.seasons.standings import season_standings
from events.services.setup.events import create_event
from rules import load_rules
from tests.builders import BY, play


def make_season(name="Tuesday Club", rules="senior-games", **settings):
    return create_season(name=name, rules=load_rules(rules), **settings)


def person(name):
    return Person.objects.get(name=name)


def fixed_event(season, *teams, games=1, name="", **settings):
    """An event of these teams, numbered in order, a week after the season's last. They join."""
    weeks = season.events.count() if season else 0
    settings = {"date": date(2026, 1, 6) + timedelta(weeks=weeks), "season": season} | settings
    name = name or f"Cup {weeks + 1}"
    event = create_event(
        name=name, rules=load_rules("senior-games"), by=BY, game_count=games, **settings
    )
    with changing(event, by=BY) as change:
        for number, team in enumerate(teams, 1):
            one, two = people_named(event, team.split())
            players = {"player_1": one.name, "player_2": two.name, "person_1": one, "person_2": two}
            Team.objects.create(event=event, number=number, checked_in=True, **players)
        change.log("Added teams")
    return event


def fixed_night(season, *games, **settings):
    """A finalised event at one table: fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})."""
    event = fixed_event(season, *games[0], games=len(games), **settings)
    for totals in games:
        play(event, dict(enumerate(totals.values(), 1)))
    finalise(event, by=BY)
    return event


def points(season, **options):
    """Each ranked person's (games, points), by name."""
    rows = season_standings(season, **options).rows
    return {row.name: row.placing.tally[:2] for row in rows}
