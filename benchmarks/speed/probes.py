"""What the benchmark adds to the server: a baseline page, and a count of queries on request."""

from functools import cache

from django.db import connection
from django.http import HttpResponse
from django.urls import path

from handfoot import urls


@cache
def _filler(size: int) -> bytes:
    return b"x" * size


def baseline(request, size: int) -> HttpResponse:
    return HttpResponse(_filler(size))


def count_queries(get_response):
    def middleware(request):
        if "HTTP_X_COUNT_QUERIES" not in request.META:
            return get_response(request)
        queries = []

        def note(execute, sql, *rest):
            queries.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(note):
            response = get_response(request)
        response["X-Queries"] = len(queries)
        return response

    return middleware


# First, so that the baseline pays nothing for finding its route.
urlpatterns = [path("baseline/<int:size>", baseline), *urls.urlpatterns]
