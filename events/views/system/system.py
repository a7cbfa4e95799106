"""Pages about this computer, and not about any one event."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from events.network import Listening, choose_players_site, last_listening, players_site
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
    if request.method == "POST":
        choose_players_site(request.POST.get("site", ""))
        messages.success(request, "QR codes now hold this address. Print any on paper again.")
        return redirect("phones")
    listening = last_listening() or Listening()
    context = {
        "title": "Phones can’t connect?",
        "hosted": settings.HOSTED,
        "listening": listening,
        "sites": [players_site(request)] if settings.HOSTED else listening.sites(),
    }
    return render(request, "system/phones.html", context)
