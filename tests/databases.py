"""For tests of the embedded database: `pytestmark = EMBEDDED`."""

import pytest
from django.db import connection

EMBEDDED = [
    pytest.mark.embedded,
    pytest.mark.skipif(connection.vendor != "sqlite", reason="concerns SQLite alone"),
    pytest.mark.django_db(transaction=True),  # a backup holds only what is committed
]
