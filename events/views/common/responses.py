"""What views share when they answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from events.errors import Refusal
from events.forms.common.outdated import catch_up
from events.services.access.roles import name_of
from events.services.common.form_guard import Outdated
from rules.files import RuleError

# Listed here because the mimetypes module reads Windows's registry, which may be wrong.
_FILE_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "sqlite3": "application/vnd.sqlite3",
    "toml": "application/toml; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


def user_of(request: HttpRequest) -> User:
    """For a view whose policy lets in only those who are signed in."""
    return cast(User, request.user)


def who(request: HttpRequest) -> str:
    """The name that goes in the log."""
    return name_of(request.user) if isinstance(request.user, User) else "A player"


def event_context(request: HttpRequest) -> dict[str, Any]:
    """A context processor: every page of an event has it as `event`, and likewise `season`."""
    return {name: getattr(request, name, None) for name in ("event", "season")}


def posted(request: HttpRequest) -> Any:
    """A form's data: None until it is sent, so that an empty form shows no errors."""
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Show a service's refusal above the form, which keeps what was typed."""
    try:
        yield
    except (Refusal, RuleError) as refusal:
        form.add_error(None, str(refusal))
        if isinstance(refusal, Outdated):
            catch_up(form)


def page_posted_from(request: HttpRequest) -> str:
    back = request.headers.get("Referer", "")
    return back if url_has_allowed_host_and_scheme(back, request.get_host()) else ""


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """A refused button goes back to its page with the reason."""
    if request.method == "POST" and (back := page_posted_from(request)):
        messages.error(request, str(refusal))
        is_htmx = "HX-Request" in request.headers  # which would show only a part of the page
        return HttpResponseClientRedirect(back) if is_htmx else redirect(back)
    context = {"title": "That cannot be done", "explanation": str(refusal)}
    return render(request, "common/error.html", context, status=409)


def form_page(
    request: HttpRequest, form: BaseForm, *, title: str, button: str, intro: str = ""
) -> HttpResponse:
    """A page that is one form with one button."""
    context = {"form": form, "title": title, "button": button, "intro": intro}
    return render(request, "common/form.html", context)


def attachment(content: bytes | str, name: str) -> HttpResponse:
    """A file to download, whose type follows from its name."""
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, _FILE_TYPES[name.rpartition(".")[2]], headers=headers)
