"""An organiser's list of people, and each person's page."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from events.forms.people.people import NewPersonForm, PersonForm
from events.models import Person
from events.services.people import editing
from events.services.people.appearances import appearances, described
from events.services.people.finding import near_matches, people_like
from events.services.people.merging import merged_records
from events.services.people.ownership import as_organiser, people_of
from events.views.common.policies import organiser
from events.views.common.responses import posted, refusals_on, user_of, who
from events.wording import tidy

PEOPLE_A_PAGE = 50
BACKUPS_KEEP_IT = (
    "Backups made before now still hold what was there, on this computer and on any USB stick. "
    "Delete those backups if it must be gone from everywhere."
)


@organiser
def people(request: HttpRequest) -> HttpResponse:
    owner = as_organiser(user_of(request))
    theirs = people_of(owner)
    form, alike = NewPersonForm(posted(request)), []
    if form.is_valid():
        name = form.cleaned_data["name"]
        if request.POST.get("anyway") != name:
            alike = near_matches(theirs, name)[:PEOPLE_A_PAGE]
        if not alike:
            with refusals_on(form):
                added = editing.add_person(name, owner)
                messages.success(request, f"Added {added}.")
                return redirect("person", added.pk)
    search = tidy(request.GET.get("search", ""))
    page = Paginator(people_like(theirs, search), PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "title": "People",
        "count": theirs.count(),
        "search": search,
        "page": page,
        "listed": described(page.object_list),
        "form": form,
        "alike": described(alike),
        "typed": name if alike else "",
    }
    return render(request, "people/people.html", context)


@organiser
def person(request: HttpRequest, pk: int) -> HttpResponse:
    person = own_person(request, pk)
    if person.merged_into:
        level = messages.ERROR if request.method == "POST" else messages.INFO
        unsaved = " Nothing was saved." * (request.method == "POST")
        told = f"{person} has been merged into {person.merged_into}.{unsaved}"
        messages.add_message(request, level, told)
        return redirect("person", person.merged_into.pk)
    form = PersonForm(
        posted(request), {key: getattr(person, key) for key in PersonForm.base_fields}
    )
    if form.is_valid():
        with refusals_on(form):
            dropped = editing.edit_person(person, by=who(request), **form.typed)
            messages.success(request, f"Saved {person}.")
            messages.info(request, BACKUPS_KEEP_IT * dropped)  # Django drops an empty message
            return redirect("person", pk)
        person.refresh_from_db()
    with_contact = [record for record in merged_records(person) if record.phone or record.email]
    context = {
        "title": person.name,
        "person": person,
        "form": form,
        "events": appearances([person])[person.pk],
        "seasons": person.seasons.all(),
        "merged": person.merged.all(),
        "with_contact": with_contact,
        "erasable": person.phone or person.email or with_contact,
        "removable": editing.is_unused(person),
    }
    return render(request, "people/person.html", context)


@organiser
@require_POST
def erase(request: HttpRequest, pk: int) -> HttpResponse:
    editing.erase_contact(person := own_person(request, pk))
    messages.success(request, f"Erased the phone and email of {person}.")
    messages.info(request, BACKUPS_KEEP_IT)
    return redirect("person", pk)


@organiser
@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    editing.remove_person(person := own_person(request, pk))
    messages.success(request, f"Removed {person}.")
    messages.info(request, BACKUPS_KEEP_IT * bool(person.phone or person.email))
    return redirect("people")


def own_person(request: HttpRequest, pk: int) -> Person:
    """Another organiser's people do not exist, except for the site's owner."""
    user = user_of(request)
    return get_object_or_404(Person.objects if user.is_superuser else user.people, pk=pk)
