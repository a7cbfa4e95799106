"""A whole season as one JSON file. Each night is in it as it is in an event file."""

from events.files.envelope import Envelope
from events.files.event_schema import Many, Part, Person, Small, Text, WholeEvent
from events.models import SeasonRanking


class Settings(Part):
    name: Text
    ranking: SeasonRanking
    minimum_games: Small
    best_events: Small | None
    unlisted: bool
    practice: bool


class WholeSeason(Part):
    slug: Text
    settings: Settings
    rules: Text  # a whole rule file, for a first night
    members: Many[Person]  # anyone else in a night is a guest
    nights: Many[WholeEvent]  # oldest first


_FILE = Envelope("season", format=1, schema=WholeSeason, page="Print")

read_season, write_season = _FILE.read, _FILE.write
