"""Our own error pages. Each says what happened and leads back."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def error_page(status: int, title: str, explanation: str) -> HttpResponse:
    # Rendered without the request, so that it works when the database or the session does not.
    context = {"title": title, "explanation": explanation}
    return HttpResponse(render_to_string("pages/error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        400,
        "That could not be read",
        "Too much was sent, or it went to an address that is not this program's. Nothing was "
        "changed. Go back and try again.",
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
    return error_page(
        500,
        "Something went wrong",
        "The last step was not saved, and everything before it is safe. Go back and try again.",
    )
