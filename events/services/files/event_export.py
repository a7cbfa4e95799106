"""Gathering a whole event for its file."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any

from django.db.models import QuerySet

from events.files import event_schema as schema
from events.files.event_file import write_event
from events.models import Event, PictureState, Revision, Substitution, Table
from events.services.common.changes import changing
from events.services.printing.logos import logo_of
from events.services.seating.games import read_seatings

Values = dict[str, Any]
IN_HISTORIES = (PictureState.KEPT, PictureState.DELETED)


def export_event(event: Event) -> bytes:
    """Leaves out whatever lets someone in: sign-ins, team codes and the tables' QR links."""
    # Nothing is changed. The lock keeps a sheet that is saved meanwhile from being half included.
    with changing(event, by="", even_when_finalised=True):
        numbers = dict(event.teams.values_list("pk", "number"))
        logo = logo_of(event)
        whole = {
            "slug": event.slug,
            "settings": _values(Event.with_deleted.filter(pk=event.pk), schema.Settings)[0]
            | {"final": event.finalised},
            "rules": event.rule_file,
            "earlier_rules": list(event.earlier_rules.values_list("rule_file", flat=True)),
            "teams": _teams(event),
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
    return write_event(whole)


def _teams(event: Event) -> list[Values]:
    swaps = _grouped_values(
        "team", Substitution.objects.filter(team__event=event), schema.Substitution
    )
    teams = _grouped_values("pk", event.teams.all(), schema.Team)
    return [team | {"substitutions": swaps[pk]} for pk, (team,) in teams.items()]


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
