"""Our own error pages. Each says what happened and leads back."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from events.services.system.storage import explain_fault


def error_page(status: int, title: str, explanation: str) -> HttpResponse:
    # Rendered without the request, so that it works when the database or the session does not.
    context = {"title": title, "explanation": explanation}
    return HttpResponse(render_to_string("common/error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return error_page(
            400,
            "That is not this site's address",
            "Open it by the address that the Event Coordinator gave you.",
        )
    return error_page(
        400,
        "That could not be read",
        "Too much was sent, or it arrived garbled. Nothing was changed. Go back and try again.",
    )


def too_large(most_bytes: int) -> HttpResponse:
    limit = f"No more than {most_bytes // 2**20} MB can be sent"
    advice = f"{limit} here. Nothing was changed. Go back, and check that it is the right file."
    if most_bytes == settings.LARGEST_SIGNED_OUT_POST:
        advice = f"{limit} while signed out. Nothing was changed. Sign in, and send it again."
    return error_page(413, "That is too large", advice)


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    return error_page(
        429,
        "Too many wrong passwords",
        f"Wait {minutes} minutes and try again, or ask whoever runs this site for a new password.",
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        403,
        "This page is not open to you",
        "Your sign-in does not cover it. Ask the Event Coordinator if you need it.",
    )


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_page(
        403,
        "That page was out of date",
        "Nothing was changed. Go back, reload the page, and try again.",
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        404, "There is no such page", "The address may be mistyped, or what it showed is gone."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    if explanation := explain_fault(sys.exception()):
        return error_page(503, "That could not be done", explanation)
    return error_page(
        500,
        "Something went wrong",
        "The last step was not saved, and everything before it is safe. Go back and try again.",
    )


def wrong_method(allowed: str) -> HttpResponse:
    """A sign-in that has run out can send someone to the address of a button."""
    page = error_page(
        405, "That was a button, not a page", "Nothing was changed. Go back, and press it again."
    )
    page["Allow"] = allowed
    return page
