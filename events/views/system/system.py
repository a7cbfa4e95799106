"""Pages about this computer, and not about any one event."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from events.network import Listening, last_listening, players_site
from events.services.system.health import check_parts
from events.views.common.policies import owner, public


@public
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 when pages cannot be served. Without Redis or the worker, only PDFs wait."""
    parts = check_parts()
    serving = parts["database"]
    status = "ok" if all(parts.values()) else "degraded" if serving else "down"
    told = {part: "ok" if working else "down" for part, working in parts.items()}
    return JsonResponse({"status": status, **told}, status=200 if serving else 503)


@owner
def phones(request: HttpRequest) -> HttpResponse:
    listening = last_listening() or Listening()
    context = {
        "title": "Phones can’t connect?",
        "hosted": settings.HOSTED,
        "listening": listening,
        "sites": [players_site(request)] if settings.HOSTED else listening.sites(),
    }
    return render(request, "system/phones.html", context)
