"""Reading thousands of rows while the server is busy."""

from typing import Any

from django.db.models import Aggregate, JSONField, QuerySet
from django.db.models.functions import JSONArray


class _Gathered(Aggregate):
    function = "JSON_GROUP_ARRAY"
    output_field = JSONField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, function="JSONB_AGG")


def rows_of(queryset: QuerySet[Any], *fields: str) -> list[list[Any]]:
    """Like `values_list`, for numbers and text, in no set order. True and false may be 1 and 0.

    The database hands the rows over as one value. Row by row, Python's SQLite driver gives way to
    other threads at each one, and a query of 20 ms takes seconds in a hall full of phones.
    """
    return queryset.aggregate(rows=_Gathered(JSONArray(*fields)))["rows"] or []
