"""Gives each player stored by an earlier release a person. Nobody is merged by name."""

from typing import Any
from uuid import NAMESPACE_OID, uuid5

from django.db import migrations
from django.db.models import Max


def add_people(apps: Any, schema_editor: Any) -> None:
    events = apps.get_model("events", "Event")._base_manager
    for event in events.filter(practice=False, at_home=False, partners="fixed"):
        _add_people_to(event, apps)


def _add_people_to(event: Any, apps: Any) -> None:
    Person, Team, Substitution = (
        apps.get_model("events", name) for name in ("Person", "Team", "Substitution")
    )
    makers = event.memberships.filter(role="coordinator", user__is_staff=True)
    organiser = next((each.user_id for each in makers if not each.user.is_superuser), None)
    people: dict[tuple[Any, ...], Any] = {}

    def person(team: Any, place: int, name: str) -> Any:
        """Someone who comes back to their own place on a team is one person."""
        which = (event.slug, event.seed, team.pk, place, name)
        if which not in people:
            # Not at random, so that restoring an older backup gives each the same key again.
            key = uuid5(NAMESPACE_OID, ascii(which))
            people[which] = Person(key=key, name=name, organiser_id=organiser)
        return people[which]

    teams = Team._base_manager.filter(event=event, stand_in=False, removed=False, person_1=None)
    swaps = list(Substitution._base_manager.filter(team__in=teams).select_related("team"))
    teams = list(teams)
    for team in teams:
        team.person_1 = person(team, 1, team.player_1)
        team.person_2 = person(team, 2, team.player_2)
    for swap in swaps:
        swap.replaced_person = person(swap.team, swap.position, swap.replaced)
        swap.first_game = _first_game(event, swap, apps)
    Person._base_manager.bulk_create(people.values())
    Team._base_manager.bulk_update(teams, ["person_1", "person_2"], batch_size=200)
    Substitution._base_manager.bulk_update(swaps, ["replaced_person", "first_game"])


def _first_game(event: Any, swap: Any, apps: Any) -> int:
    """The game after the last whose sheet was in when the log recorded the substitution."""
    told = f" replaced {swap.replaced} in team {swap.team.number}"
    entry = event.log.filter(what__endswith=told).first()
    if entry is None:
        return 1
    sheets = apps.get_model("events", "Revision")._base_manager.filter(
        table__seats__team=swap.team, table__rounds_played__gt=0, at__lte=entry.at
    )
    return (sheets.aggregate(last=Max("table__game__number"))["last"] or 0) + 1


class Migration(migrations.Migration):
    dependencies = [("events", "0018_former_waiting_players")]

    operations = [migrations.RunPython(add_people, migrations.RunPython.noop)]
