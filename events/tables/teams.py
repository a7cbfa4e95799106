"""The list of teams."""

from collections.abc import Iterable
from typing import Any

import django_tables2 as tables

from events.models import Team
from events.wording import folded, surname_key


class TeamTable(tables.Table):
    number = tables.Column("No.", attrs={"cell": {"class": "number"}})
    player_1 = tables.Column("First player", order_by="surname_1")
    player_2 = tables.Column("Second player", order_by="surname_2")
    name = tables.Column(
        "Team name", order_by="name_key", default="", attrs={"td": {"class": "team-name"}}
    )
    status = tables.Column(default="", attrs={"td": {"class": "status"}})
    actions = tables.TemplateColumn(
        template_name="teams/actions.html", verbose_name="Change", orderable=False
    )

    class Meta:
        order_by = "number"
        attrs = {"class": "table teams"}


def team_rows(teams: Iterable[Team]) -> list[dict[str, Any]]:
    """Sorted in Python, because the two databases disagree about case and accents."""
    return [
        {
            "number": team.number,
            "player_1": team.player_1,
            "player_2": team.player_2,
            "name": team.name,
            "status": "Withdrawn" if team.withdrawn else "Checked in" if team.checked_in else "",
            "surname_1": surname_key(team.player_1),
            "surname_2": surname_key(team.player_2),
            "name_key": (not team.name, folded(team.name)),
        }
        for team in teams
    ]


def doubles_among(teams: Iterable[Team]) -> list[list[Team]]:
    """Teams still in the event that have the same two players: most likely one, entered twice."""
    by_players: dict[frozenset[str], list[Team]] = {}
    for team in teams:
        if not team.withdrawn:
            by_players.setdefault(frozenset(map(str.casefold, team.players)), []).append(team)
    return [same for same in by_players.values() if len(same) > 1]
