"""Copies of the embedded database."""

import sqlite3
from contextlib import closing

from django.conf import settings
from django.db import connection
from django.utils import timezone


def back_up_before(occasion: str) -> None:
    """Call it outside any transaction, before a seating, an import or a finalisation."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    connection.ensure_connection()
    path = folder / f"{timezone.now():%Y%m%d-%H%M%S}-{occasion}.sqlite3"
    with closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
