"""The podium: settling ties, finalising, and reopening for a correction."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.forms.medals.rulings import MedalsStandForm, ReopenForm, TieForm
from events.models import Event
from events.services.medals import medals as service
from events.services.medals.award_notices import amendments_told, prize_changes_told
from events.services.medals.awards import prizes_moved
from events.services.medals.podium_notes import podium_notes
from events.services.medals.prizes import named_prizes, prizes_as_text, prizes_due
from events.services.medals.qualifiers import qualifiers_of, qualifying_rule
from events.services.medals.results_files import why_no_results
from events.services.medals.results_paragraph import results_paragraph
from events.services.medals.rulings import settle_tie, ties_to_settle
from events.services.printing.printing import certificate_status
from events.services.setup.events import end_early
from events.services.standings.standings import standings_of
from events.services.today.progress import progress_of
from events.views.common.policies import coordinator
from events.views.common.responses import form_page, posted, refusals_on, who


@coordinator
def medals(request: HttpRequest, event: Event) -> HttpResponse:
    standings = standings_of(event)
    ready = not service.obstacles(event, standings)
    due, no_results = prizes_due(event), why_no_results(event, standings)
    moved = prizes_moved(standings.history.prizes, due) if standings.award else []
    context = {
        "title": "Medals",
        "day": progress_of(event),
        "award": standings.award,
        "podium": service.podium(standings),
        "seen": service.medals_as_text(service.medals_to_award(standings)),
        "ready": ready,
        "notes": podium_notes(standings) if ready else [],
        "unplayed_ahead": not ready and any(r.placed and not r.played for r in standings.rows[:3]),
        "ties": service.medal_ties(standings),
        "changes": service.medal_changes(standings),
        "medals_stand": standings.medals_stand,
        "cannot_stand": service.why_medals_cannot_stand(standings),
        "amendments": amendments_told(standings),
        "medal_rulings": [each for each in standings.listed_rulings if each.ruling.keeps_medals],
        "certificates": certificate_status(event) if event.finalised else None,
        "played": any(row.played for row in standings.rows),
        "prizes": named_prizes(event),
        "seen_prizes": prizes_as_text(due),
        "prize_changes": prize_changes_told(standings, moved),
        "unwon": [prize for prize in due if not prize.winners],
        "rule": qualifying_rule(event),
        "qualifiers": qualifiers_of(event, standings),
        "no_results": no_results,
        "paragraph": "" if no_results else results_paragraph(event),
    }
    return render(request, "medals/medals.html", context)


@coordinator
@require_POST
def finalise(request: HttpRequest, event: Event) -> HttpResponse:
    seen, seen_prizes = (request.POST.get(name, "") for name in ("seen", "seen_prizes"))
    service.finalise(event, by=who(request), seen=seen, seen_prizes=seen_prizes)
    return redirect("medals", event.slug)


@coordinator
@require_POST
def end_now(request: HttpRequest, event: Event) -> HttpResponse:
    end_early(event, by=who(request))
    undo = "To play on after all, add a game under More, Seating options."
    messages.success(request, f"No more games will be played. {undo}")
    return redirect("medals", event.slug)


@coordinator
def let_stand(request: HttpRequest, event: Event) -> HttpResponse:
    standings = standings_of(event)
    if request.method != "POST" and (event.finalised or not service.medal_changes(standings)):
        messages.info(request, "No medal would move, so there is nothing to rule on.")
        return redirect("medals", event.slug)
    shown = {
        "seen": service.medals_as_text(standings.history.medals),
        "seen_prizes": prizes_as_text(prizes_due(event)),
    }
    form = MedalsStandForm(posted(request), initial=shown)
    if form.is_valid():
        with refusals_on(form):
            because = form.cleaned_data.pop("because")
            service.finalise(
                event, by=who(request), medals_stand_because=because, **form.cleaned_data
            )
            return redirect("medals", event.slug)
    intro = "The standings will show the corrected scores, and every medal stays where it is."
    intro += " The prizes follow the correction." * bool(event.prizes)
    return form_page(
        request, form, title="Let the medals stand", button="Finalise with this ruling", intro=intro
    )


@coordinator
def tie(request: HttpRequest, event: Event, place: int) -> HttpResponse:
    standings = standings_of(event)
    ties = ties_to_settle(event, standings)
    level = next((rows for rows in ties if rows[0].place == place), None)
    if level is None:
        nobody = "Nobody is" if event.is_club_night else "No teams are"
        messages.info(request, f"{nobody} level for that place now.")
        return redirect("medals", event.slug)
    form = TieForm(posted(request), standings, level)
    if form.is_valid():
        with refusals_on(form):
            settle_tie(event, form.order, reason=form.cleaned_data["reason"], by=who(request))
            return redirect("medals", event.slug)
    title = f"Settle the tie for {level[0].earns or 'qualifying'}"
    return form_page(request, form, title=title, button="Record this order")


@coordinator
def reopen(request: HttpRequest, event: Event) -> HttpResponse:
    form = ReopenForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            service.reopen(event, by=who(request), **form.cleaned_data)
            return redirect("medals", event.slug)
    intro = (
        "The players see no standings until you finalise again, so you are the first to know "
        "whether a correction moves a medal."
    )
    return form_page(request, form, title="Reopen the event", button="Reopen it", intro=intro)
