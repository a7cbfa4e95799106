"""A season's members and guests: adding, joining and leaving."""

from collections import Counter
from collections.abc import Iterable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.forms.seasons.seasons import MemberForm
from events.models import Person, Season
from events.services.people.appearances import descriptions
from events.services.people.ownership import people_of
from events.services.seasons.members import add_new_member, guests_of, may_be_meant
from events.services.seasons.seasons import join_season, leave_season
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on
from events.views.common.sent_numbers import sent_number
from events.wording import folded, surname_key


@coordinator
def members(request: HttpRequest, season: Season) -> HttpResponse:
    form, offered = MemberForm(posted(request)), []
    if form.is_valid():
        with refusals_on(form):
            name = form.cleaned_data["name"]
            if form.cleaned_data["is_new"] or not (offered := may_be_meant(season, name)):
                messages.success(request, f"{add_new_member(season, name)} is now a member.")
                return redirect("season-members", season.slug)
    joined, guests = list(season.members.all()), list(guests_of(season))
    names = Counter(folded(person.name) for person in (*joined, *guests))
    namesakes = [person for person in joined if names[folded(person.name)] > 1]
    about = descriptions([*offered, *guests, *namesakes])

    def described(people: Iterable[Person]) -> list[tuple[Person, str]]:
        by_surname = sorted(people, key=lambda person: surname_key(person.name))
        return [(person, about.get(person.pk, "")) for person in by_surname]

    context = {
        "title": "Members",
        "form": form,
        "offered": [(person, about[person.pk], person in joined) for person in offered],
        "members": described(joined),
        "guests": described(guests),
    }
    return render(request, "seasons/members.html", context)


@coordinator
@require_POST
def join(request: HttpRequest, season: Season) -> HttpResponse:
    person = _person_sent(request, season)
    join_season(season, [person])
    messages.success(request, f"{person} is now a member. Any nights played as a guest count.")
    return redirect("season-members", season.slug)


@coordinator
@require_POST
def leave(request: HttpRequest, season: Season) -> HttpResponse:
    person = _person_sent(request, season)
    leave_season(season, person)
    messages.success(
        request,
        f"{person} is no longer a member, and is out of the standings. "
        "Their games are kept, and count again if they rejoin.",
    )
    return redirect("season-members", season.slug)


def _person_sent(request: HttpRequest, season: Season) -> Person:
    people = people_of(season.organiser, with_practice=True)
    if person := people.filter(pk=sent_number(request, "person")).first():
        return person
    raise Refusal("That person is no longer on the list. Look again, and choose from it.")
