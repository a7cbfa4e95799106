"""Reading thousands of rows while the server is busy."""

from typing import Any

from django.db.models import Aggregate, JSONField, QuerySet


class _Gathered(Aggregate):
    function = "JSON_GROUP_ARRAY"
    output_field = JSONField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, function="JSONB_AGG")


def rows_of(queryset: QuerySet[Any], *fields: str) -> list[tuple[Any, ...]]:
    """Like `values_list`, for numbers and text, in no set order. True and false may be 1 and 0.

    The database hands over each column as one value. Row by row, Python's SQLite driver gives way
    to other threads at each one, and a query of 20 ms takes seconds in a hall full of phones.
    """
    columns = queryset.aggregate(**{f"all_{field}": _Gathered(field) for field in fields})
    return list(zip(*(columns[f"all_{field}"] or [] for field in fields), strict=True))
