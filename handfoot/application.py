"""The web application, made ready to serve."""

import gc
import sys

from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse


def load_application() -> WSGIHandler:
    """Call it after `django.setup()`."""
    application = WSGIHandler()
    reverse("events")  # loads every page's code now, and not for the first visitor
    # Standings make objects by the thousand, and each full collection would walk all of Django.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    sys.setswitchinterval(0.001)  # a save must win back the GIL after each query
    return application
