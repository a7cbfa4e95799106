"""For `gunicorn handfoot.wsgi`. Only `handfoot.asgi` adds protection from slow clients."""

import logging
import os
from concurrent.futures import ThreadPoolExecutor

import django
from django.db import connection

from events.errors import Refusal
from handfoot.application import load_application


def _prepare_database() -> None:
    from events.services.system.database import prepare_database

    try:
        prepare_database()
    except Refusal as refusal:  # start all the same, so that the health route can tell of it
        logging.getLogger(__name__).error("%s", refusal)
    connection.close()  # a forked process must not inherit it


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "handfoot.settings")
django.setup()
with ThreadPoolExecutor(1) as _thread:  # Django refuses queries on uvicorn's event loop
    _thread.submit(_prepare_database).result()
application = load_application()
