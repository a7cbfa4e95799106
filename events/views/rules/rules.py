"""The public pages about the rules: the rules themselves, and the referee."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from events.forms.rules.referee import QUESTIONS
from events.models import Event
from events.services.rules.event_rules import describe_event
from events.views.common.page_cache import cached_page
from events.views.common.policies import public
from rules.describe import card_rows, describe_rules, worth


@cached_page
@public
def rules(request: HttpRequest, event: Event) -> HttpResponse:
    lines = event.rules.lines.values()
    context = {
        "title": "Rules",
        "rules": event.rules,
        "sections": [*describe_rules(event.rules), *describe_event(event)],
        "score_rows": [(line.label, worth(line, event.rules.rounds)) for line in lines],
        "card_rows": card_rows(event.rules),
    }
    return render(request, "rules/rules.html", context)


@public
def referee(request: HttpRequest, event: Event) -> HttpResponse:
    asked = request.GET.get("question", "")
    asked = asked if asked in QUESTIONS else "meld"
    has_answers = request.GET.keys() - {"question"}
    form = QUESTIONS[asked](request.GET if has_answers else None, rules=event.rules)
    context = {
        "title": "Referee",
        "questions": {name: question.tab for name, question in QUESTIONS.items()},
        "asked": asked,
        "form": form,
        "verdict": form.judge() if form.is_valid() else None,
    }
    return render(request, "rules/referee.html", context)
