"""The people that a name box offers."""

from django.http import HttpRequest, JsonResponse

from events.models import Event
from events.models.person import NAME_LENGTH
from events.services.people.appearances import descriptions
from events.services.people.finding import people_like
from events.services.people.ownership import people_offered
from events.views.common.policies import coordinator
from events.views.common.responses import user_of

MOST_OFFERED = 4


@coordinator
def offered(request: HttpRequest, event: Event) -> JsonResponse:
    playing = event.teams.filter(withdrawn=False)
    people = people_offered(event, user_of(request))
    for place in ("person_1", "person_2"):
        people = people.exclude(pk__in=playing.exclude(**{place: None}).values(place))
    found = people_like(people, request.GET.get("search", "")[:NAME_LENGTH], MOST_OFFERED + 1)
    shown = found[:MOST_OFFERED]
    about = descriptions(shown)
    return JsonResponse(
        {
            "people": [
                {"id": each.pk, "name": each.name, "about": about[each.pk]} for each in shown
            ],
            "more": len(found) > len(shown),
        }
    )
