"""What the benchmark adds to the server: a count of queries on request."""

from django.db import connection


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
