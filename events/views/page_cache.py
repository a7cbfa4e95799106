"""One rendering of a public page for everyone, until its event changes.

Every request reads the event's version from the database, and a page is served only under the
version that it was made for. So nothing has to be told of a change, whichever process made it.
"""

import gzip
from collections import defaultdict
from functools import wraps
from threading import Lock
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from events.views.policies import View

MOST_BYTES = 16_000_000

# The event's version, the path, the rest of the query, and whether a sign-in cookie came with it.
Key = tuple[str, str, tuple[str, ...], bool]


class Page(NamedTuple):
    content_type: str
    plain: bytes
    zipped: bytes


class Pages:
    """The pages of this process. When it is full it starts again, which sheds old versions."""

    def __init__(self) -> None:
        self.kept: dict[Key, Page] = {}
        self.size = 0

    def keep(self, key: Key, response: HttpResponse) -> Page:
        page = Page(response["Content-Type"], response.content, gzip.compress(response.content, 5))
        if self.size > MOST_BYTES:
            self.kept, self.size = {}, 0
        self.kept[key] = page
        self.size += len(page.plain) + len(page.zipped) + sum(map(len, key[2]))
        return page


_pages = Pages()
# After a change every phone asks at once. One renders, and the others wait for its page.
_rendering: dict[str, Lock] = defaultdict(Lock)


def cached_page(view: View) -> View:
    """Goes above `@public`, on a view that depends only on its address and the event's data."""

    @wraps(view)
    def cached(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
        version = _version_of(slug) if request.method in ("GET", "HEAD") else None
        if version is None:
            return view(request, slug=slug, **arguments)
        query = request.META.get("QUERY_STRING", "").split("&")
        if f"version={version}" in query:
            return HttpResponse(status=204, headers={"Cache-Control": "no-cache"})
        rest = tuple(part for part in query if part and not part.startswith("version="))
        key = (version, request.path, rest, may_be_staff(request))
        page = _pages.kept.get(key)
        if page is None:
            with _rendering[slug]:
                page = _pages.kept.get(key)
                if page is None:
                    response = view(request, slug=slug, **arguments)
                    if response.status_code != 200 or not isinstance(response, HttpResponse):
                        return response
                    page = _pages.keep(key, response)
        return _serve(request, page)

    return cached


def may_be_staff(request: HttpRequest) -> bool:
    """Enough to offer a link to the staff pages, without reading the session."""
    return settings.SESSION_COOKIE_NAME in request.COOKIES


def _version_of(slug: str) -> str | None:
    # Plain SQL, because building this query with the ORM takes as long as the rest of the request.
    with connection.cursor() as cursor:
        cursor.execute("SELECT version FROM events_event WHERE slug = %s AND NOT deleted", [slug])
        row = cursor.fetchone()
    return row[0] if row else None


def _serve(request: HttpRequest, page: Page) -> HttpResponse:
    headers = {
        "Content-Type": page.content_type,
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        return HttpResponse(page.zipped, headers={**headers, "Content-Encoding": "gzip"})
    return HttpResponse(page.plain, headers=headers)
