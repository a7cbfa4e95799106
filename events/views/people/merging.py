"""Finding two records of one person, merging them, and undoing that."""

from itertools import islice

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.services.people import merging
from events.services.people.appearances import described
from events.services.people.finding import near_matches, people_like
from events.services.people.ownership import as_organiser, people_of
from events.views.common.policies import organiser
from events.views.common.responses import user_of, who
from events.views.common.sent_numbers import sent_number
from events.views.people.people import own_person
from events.wording import tidy

MOST_PAIRS = 20


@organiser
def suggestions(request: HttpRequest) -> HttpResponse:
    people = people_of(as_organiser(user_of(request)))
    pairs = list(islice(merging.likely_doubles(people), MOST_PAIRS + 1))
    found = people.filter(pk__in=[pk for pair in pairs for pk in pair])
    lines = {line.person.pk: line for line in described(found)}
    context = {
        "title": "Who may be listed twice",
        "pairs": [
            (lines[a], lines[b], "") for a, b in pairs[:MOST_PAIRS] if {a, b} <= lines.keys()
        ],
        "more": len(pairs) > MOST_PAIRS,
        "suggested": True,
    }
    return render(request, "people/suggestions.html", context)


@organiser
def doubles(request: HttpRequest, pk: int) -> HttpResponse:
    """Looks for one person's other record."""
    person = own_person(request, pk)
    if person.merged_into:
        return redirect("person", pk)
    others = people_of(person.organiser, with_practice=True).filter(practice=person.practice)
    others, search = others.exclude(pk=pk), tidy(request.GET.get("search", ""))
    found = people_like(others, search, MOST_PAIRS) if search else near_matches(others, person.name)
    one, *lines = described([person, *found[:MOST_PAIRS]])
    context = {
        "title": f"Merge {person}",
        "person": person,
        "search": search,
        "pairs": [(one, other, merging.merge_obstacle(person, other.person)) for other in lines],
    }
    return render(request, "people/doubles.html", context)


@organiser
@require_POST
def merge(request: HttpRequest, pk: int) -> HttpResponse:
    kept, other = own_person(request, pk), own_person(request, sent_number(request, "other"))
    merging.merge_people(kept, other, by=who(request))
    messages.success(request, f"Merged {other} into {kept}. You can undo that on {kept}’s page.")
    return redirect("people-suggestions") if "suggested" in request.POST else redirect("person", pk)


@organiser
@require_POST
def keep_apart(request: HttpRequest, pk: int) -> HttpResponse:
    one, other = own_person(request, pk), own_person(request, sent_number(request, "other"))
    merging.keep_apart(one, other)
    messages.success(
        request, f"{one} and {other} stay two people, and will not be suggested again."
    )
    return redirect("people-suggestions")


@organiser
@require_POST
def undo_merge(request: HttpRequest, pk: int) -> HttpResponse:
    merging.undo_merge(merged := own_person(request, pk), by=who(request))
    messages.success(request, f"{merged} is a separate person again, with the events listed here.")
    return redirect("person", pk)
