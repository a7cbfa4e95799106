"""Gathering a whole event for its file."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any

from django.db.models import QuerySet

from events.files import event_schema as schema
from events.files.event_file import write_event
from events.models import Event, Person, PictureState, Revision, Substitution, Table, Team
from events.services.common.changes import changing
from events.services.people.appearances import people_in
from events.services.printing.logos import logo_of
from events.services.seating.games import read_seatings

Values = dict[str, Any]
IN_HISTORIES = (PictureState.KEPT, PictureState.DELETED)


def export_event(event: Event) -> bytes:
    return write_event(event_values(event))


def event_values(event: Event) -> Values:
    """A `WholeEvent` as JSON values.

    Leaves out phone numbers and email addresses, and whatever lets someone in: sign-ins, team codes
    and the tables' QR links.
    """
    # Nothing is changed. The lock keeps a sheet that is saved meanwhile from being half included.
    with changing(event, by="", even_when_finalised=True):
        numbers = dict(event.teams.values_list("pk", "number"))
        logo = logo_of(event)
        people = Person.objects.in_bulk(people_in(event)).values()
        keys = {person.pk: str(person.key) for person in people}
        return {
            "slug": event.slug,
            "settings": _values(Event.with_deleted.filter(pk=event.pk), schema.Settings)[0]
            | {"final": event.finalised},
            "rules": event.rule_file,
            "earlier_rules": list(event.earlier_rules.values_list("rule_file", flat=True)),
            "people": sorted(
                ({"key": keys[person.pk], "name": person.name} for person in people),
                key=lambda person: person["key"],
            ),
            "teams": _teams(event, keys),
            "sides": _sides(event, numbers),
            "waiting": [
                _keyed(player, keys, "person")
                for player in _values(event.waiting_players.all(), schema.WaitingPlayer)
            ],
            "games": _games(event),
            "rulings": [
                ruling | {"team": numbers.get(ruling["team"])}
                for ruling in _values(event.rulings.all(), schema.Ruling)
            ],
            "awards": _values(event.awards.all(), schema.Award),
            "log": _values(event.log.order_by("pk"), schema.LogEntry),
            "pictures": _values(event.pictures.filter(state__in=IN_HISTORIES), schema.Picture),
            "logo": b64encode(logo).decode() if logo else None,
        }


def _teams(event: Event, keys: Mapping[int, str]) -> list[Values]:
    swaps = _grouped_values(
        "team", Substitution.objects.filter(team__event=event), schema.Substitution
    )
    teams = _grouped_values("pk", event.teams.all(), schema.Team)
    return [
        _keyed(team, keys, "person_1", "person_2")
        | {"substitutions": [_keyed(swap, keys, "replaced_person") for swap in swaps[pk]]}
        for pk, (team,) in teams.items()
    ]


def _keyed(row: Values, keys: Mapping[int, str], *people: str) -> Values:
    """With each person's key in place of their id."""
    return row | {field: keys.get(row[field]) for field in people}


def _sides(event: Event, numbers: Mapping[int, int]) -> list[Values]:
    sides = Team.with_sides.filter(event=event, member_1__in=event.teams.all())
    return [
        {"number": number, "member_1": numbers[one], "member_2": numbers[other]}
        for number, one, other in sides.values_list("number", "member_1", "member_2")
        if other in numbers  # a side that was only previewed can outlast one of its members
    ]


def _games(event: Event) -> list[Values]:
    """The published games. A preview is left out, as the same seed draws it again."""
    revisions = _grouped_values(
        "table", Revision.objects.filter(table__game__event=event), schema.Revision
    )
    called = dict(event.games.values_list("number", "called"))
    games = []
    for number, seating in read_seatings(event.games.filter(published=True)).items():
        stored = Table.objects.filter(game__event=event, game__number=number)
        tables = [
            table | {"teams": seating.tables[table["number"]], "revisions": revisions[pk]}
            for pk, (table,) in _grouped_values("pk", stored, schema.Table).items()
        ]
        games.append(
            {"number": number, "tables": tables, "byes": seating.byes, "called": called[number]}
        )
    return games


def _values(rows: QuerySet[Any], part: type[schema.Part], *also: str) -> list[Values]:
    """The stored columns that the schema names, as JSON values."""
    names = [field.name for field in rows.model._meta.fields if field.name in part.model_fields]
    return [
        {key: value.isoformat() if isinstance(value, date) else value for key, value in row.items()}
        for row in rows.values(*names, *also)
    ]


def _grouped_values(
    key: str, rows: QuerySet[Any], part: type[schema.Part]
) -> Mapping[int, list[Values]]:
    groups = defaultdict(list)
    for row in _values(rows, part, key):
        groups[row.pop(key)].append(row)
    return groups
