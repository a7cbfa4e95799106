"""One rendering of a public page for everyone, until its event changes.

Every request reads the event's version from the database, and a page is served only under the
version that it was made for. So nothing has to be told of a change, whichever process made it.
"""

import gzip
from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from events.views.policies import View

MOST_BYTES = 16_000_000

Handler = Callable[[HttpRequest], HttpResponseBase]


class Key(NamedTuple):
    version: str
    path: str
    query: str  # without the version that a poll sends
    for_staff: bool


class Page(NamedTuple):
    content_type: str
    plain: bytes
    zipped: bytes


class Pages:
    """The pages of this process. When it is full it starts again, which sheds old versions."""

    def __init__(self) -> None:
        self.kept: dict[Key, Page] = {}
        self.slugs: dict[str, str] = {}  # by path
        self.size = 0

    def note_path(self, path: str, slug: str) -> None:
        if self.size > MOST_BYTES:
            self.kept, self.slugs, self.size = {}, {}, 0
        self.slugs[path] = slug
        self.size += len(path)

    def keep(self, key: Key, response: HttpResponse) -> Page:
        page = Page(response["Content-Type"], response.content, gzip.compress(response.content, 5))
        self.kept[key] = page
        self.size += len(page.plain) + len(page.zipped) + len(key.query)
        return page


_pages = Pages()


def cached_page(view: View) -> View:
    """Goes above `@public`, on a view that depends only on its address and the event's data."""
    # After a change every phone asks at once, and one renders. A poll does not queue behind it:
    # its phone has a page already, and will ask again in a moment.
    rendering: dict[str, Lock] = defaultdict(Lock)

    @wraps(view)
    def cached(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
        key = getattr(request, "page_key", None) or _key_for(request, slug)
        if key is None:
            return view(request, slug=slug, **arguments)
        _pages.note_path(request.path, slug)
        if (
            "HX-Request" in request.headers
            and "version" in request.GET
            and rendering[slug].locked()
        ):
            return _nothing_new()
        with rendering[slug]:
            if ready := _ready(request, key):
                return ready
            response = view(request, slug=slug, **arguments)
            if response.status_code != 200 or not isinstance(response, HttpResponse):
                return response
            return _serve(request, _pages.keep(key, response))

    return cached


def serve_kept_pages(get_response: Handler) -> Handler:
    """Middleware. It answers for `cached_page` ahead of routing, sessions and sign-ins."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        slug = _pages.slugs.get(request.path)
        if key := slug and _key_for(request, slug):
            if ready := _ready(request, key):
                return ready
            request.page_key = key  # type: ignore[attr-defined]
        return get_response(request)

    return middleware


def may_be_staff(request: HttpRequest) -> bool:
    """Enough to offer a link to the staff pages, without reading the session."""
    return f"{settings.SESSION_COOKIE_NAME}=" in request.META.get("HTTP_COOKIE", "")


def _key_for(request: HttpRequest, slug: str) -> Key | None:
    if request.method not in ("GET", "HEAD"):
        return None
    # Plain SQL, because building this query with the ORM takes as long as the rest of the request.
    with connection.cursor() as cursor:
        cursor.execute("SELECT version FROM events_event WHERE slug = %s AND NOT deleted", [slug])
        row = cursor.fetchone()
    query = "&".join(part for part in _query(request) if not part.startswith("version="))
    return Key(row[0], request.path, query, may_be_staff(request)) if row else None


def _query(request: HttpRequest) -> list[str]:
    return str(request.META.get("QUERY_STRING", "")).split("&")


def _ready(request: HttpRequest, key: Key) -> HttpResponse | None:
    if f"version={key.version}" in _query(request):
        return _nothing_new()
    page = _pages.kept.get(key)
    return _serve(request, page) if page else None


def _nothing_new() -> HttpResponse:
    return HttpResponse(status=204, headers={"Cache-Control": "no-cache"})


def _serve(request: HttpRequest, page: Page) -> HttpResponse:
    zipped = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
    body = page.zipped if zipped else page.plain
    headers = {
        "Content-Type": page.content_type,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
    }
    if zipped:
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return HttpResponse(body, headers=headers)
