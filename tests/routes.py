from django.urls import reverse

from tests.builders import table_of


def path_of(route, event):
    """A route's address in an event with two games seated."""
    known = {"slug": event.slug, "token": table_of(event, 2, 1).token, "kind": "standings"}
    known["season"] = event.season.slug if event.season else "none"
    return reverse(route.name, kwargs={key: known.get(key, 1) for key in route.pattern.converters})
