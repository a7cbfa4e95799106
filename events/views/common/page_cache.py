"""One rendering of a public page for everyone, until its event changes.

Every request reads the event's version from the database, and a page is served only under the
version that it was made for. So nothing has to be told of a change, whichever process made it.
"""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from events.views.common.policies import View

MOST_BYTES = 24_000_000
_HEADER_BYTES = 2000  # about what a page costs beside its body
ASSET = ""  # the slug and the version of a static file, which belongs to no event

Environ = Mapping[str, Any]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class KeptPages:
    """The finished answers of this process, with the headers that every middleware gave them."""

    def __init__(self) -> None:
        self.pages: dict[tuple[object, ...], tuple[str, Answer]] = {}
        self.addresses: dict[tuple[object, ...], tuple[str, Answer]] = {}  # slug, and its 204
        self.size = 0

    def slug_for(self, environ: Environ) -> str | None:
        """The slug of the event whose page is kept at this address, or None if none is kept."""
        plain = environ["REQUEST_METHOD"] == "GET" and "HTTP_IF_MODIFIED_SINCE" not in environ
        known = plain and self.addresses.get(_address(environ))
        return known[0] if known else None

    def find(self, environ: Environ, version: str | None) -> Answer | None:
        if version and f"version={version}" in environ["QUERY_STRING"].split("&"):
            known = self.addresses.get(_address(environ))
            return known[1] if known else None
        kept = self.pages.get(_variant(environ))
        return kept[1] if kept and kept[0] == version else None

    def keep(self, environ: Environ, slug: str, version: str, response: HttpResponse) -> None:
        if self.size > MOST_BYTES:  # starting again sheds old versions and searches
            self.pages, self.addresses, self.size = {}, {}, 0
        self.size += len(response.content) + len(repr(_variant(environ))) + _HEADER_BYTES
        headers = [(name.encode(), text.encode("latin-1")) for name, text in response.items()]
        if response.status_code == 200:
            self.pages[_variant(environ)] = version, Answer(200, headers, response.content)
        bodiless = [header for header in headers if header[0] not in _ABOUT_THE_BODY]
        self.addresses[_address(environ)] = slug, Answer(204, bodiless, b"")


_ABOUT_THE_BODY = (b"Content-Type", b"Content-Length", b"Content-Encoding")
kept_pages = KeptPages()


def cached_page(view: View) -> View:
    """Goes above `@public`, on a view that depends only on its address and the event's data."""

    @wraps(view)
    def cached(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
        response = view(request, slug=slug, **arguments)
        response["Cache-Control"] = "no-cache"
        event = getattr(request, "event", None)  # an unchanged poll is answered without one
        request.keep_as = slug, event and event.version  # type: ignore[attr-defined]
        return response

    return cached


def keep_pages(get_response: Callable[[HttpRequest], HttpResponse]) -> View:
    """The outermost middleware. The server's event loop also answers from what this keeps."""

    def middleware(request: HttpRequest) -> HttpResponse:
        environ = {"QUERY_STRING": "", **request.META}
        slug = kept_pages.slug_for(environ)
        if slug is not None and (kept := kept_pages.find(environ, slug and version_of(slug))):
            return HttpResponse(kept.body, status=kept.status, headers=dict(kept.headers))
        response = get_response(request)
        # A page that reads the session or holds a form's token varies by cookie.
        personal = response.cookies or "Cookie" in response.get("Vary", "")
        whole = request.method == "GET" and response.status_code in (200, 204)
        if whole and not personal and (keep_as := getattr(request, "keep_as", None)):
            kept_pages.keep(environ, keep_as[0], keep_as[1], response)
        return response

    return middleware


def version_of(slug: str) -> str | None:
    # Plain SQL, because building this query with the ORM takes longer than the rest of the request.
    with connection.cursor() as cursor:
        cursor.execute("SELECT version FROM events_event WHERE slug = %s AND NOT deleted", [slug])
        row = cursor.fetchone()
    return row[0] if row else None


def may_be_staff(request: HttpRequest) -> bool:
    """Whether to offer a link to the staff pages. Reading the session would prevent caching."""
    return has_session_cookie(request.META)


def has_session_cookie(environ: Environ) -> bool:
    return f"{settings.SESSION_COOKIE_NAME}=" in environ.get("HTTP_COOKIE", "")


def _address(environ: Environ) -> tuple[object, ...]:
    """Includes the host and scheme, because a kept page skips the middleware that checks them."""
    return environ.get("HTTP_HOST"), environ.get("HTTP_X_FORWARDED_PROTO"), environ["PATH_INFO"]


def _variant(environ: Environ) -> tuple[object, ...]:
    query = (part for part in environ["QUERY_STRING"].split("&") if not part.startswith("version="))
    zipped = "gzip" in environ.get("HTTP_ACCEPT_ENCODING", "")
    return _address(environ), "&".join(query), zipped, has_session_cookie(environ)
