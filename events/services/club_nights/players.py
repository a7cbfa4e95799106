"""Entering people for a club night. Each is a team of one."""

from collections.abc import Iterator, Sequence
from itertools import count

from django.db.models import Max

from events.errors import Refusal
from events.models import Event, Person, Team
from events.models.team import HIGHEST_NUMBER, MOST_TEAMS
from events.services.common.changes import inside_change


@inside_change
def add_players(event: Event, people: Sequence[Person], *, checked_in: bool = True) -> list[Team]:
    """Enters those who are not entered yet, and returns their teams of one."""
    entered = set(event.teams.values_list("person_1", flat=True))
    new = [person for person in dict.fromkeys(people) if person.pk not in entered]
    if len(entered) + len(new) > MOST_TEAMS:
        raise Refusal(f"A club night holds at most {MOST_TEAMS:,} people. Split it into two.")
    tables = _usual_tables(event, new)
    return Team.objects.bulk_create(
        Team(
            event=event,
            number=number,
            player_1=person.name,
            person_1=person,
            checked_in=checked_in,
            fixed_table=tables.get(person.pk),
        )
        for person, number in zip(new, unused_numbers(event), strict=False)
    )


def unused_numbers(event: Event) -> Iterator[int]:
    """No number is given twice, so a printed sheet can never be credited to other people."""
    highest = Team.with_removed.filter(event=event).aggregate(Max("number"))["number__max"]
    for number in count((highest or 0) + 1):
        if number > HIGHEST_NUMBER:
            raise Refusal("This night has been drawn too many times. Copy it, and use the copy.")
        yield number


def _usual_tables(event: Event, people: Sequence[Person]) -> dict[int, int | None]:
    """By person: the table that they were fixed to on their last night of the season."""
    if event.season is None:
        return {}
    earlier = Team.objects.filter(
        event__season=event.season, event__deleted=False, person_1__in=people, player_2=""
    )
    return dict(earlier.order_by("event__date", "event").values_list("person_1", "fixed_table"))
