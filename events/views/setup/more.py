"""The More menu, and the event's log."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_tables2 import RequestConfig

from events.models import Event
from events.services.access.roles import may_organise
from events.tables.setup import LogTable
from events.views.common.policies import coordinator
from events.views.common.responses import user_of
from events.wording import tidy


@coordinator
def more(request: HttpRequest, event: Event) -> HttpResponse:
    context = {"title": "More", "organises": may_organise(user_of(request))}
    return render(request, "setup/more.html", context)


@coordinator
def log(request: HttpRequest, event: Event) -> HttpResponse:
    search = tidy(request.GET.get("search", ""))[:100]
    found = Q(who__icontains=search) | Q(what__icontains=search) | Q(why__icontains=search)
    table = LogTable(event.log.filter(found))
    RequestConfig(request, paginate={"per_page": 50}).configure(table)
    context = {"title": "Log", "table": table, "search": search}
    return render(request, "setup/log.html", context)
