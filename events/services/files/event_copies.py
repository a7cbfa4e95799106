"""Loading an event file where its event may be already, so that the two can be told apart."""

from events.errors import Refusal
from events.files.event_file import read_event
from events.models import Event
from events.services.files.event_import import import_event
from events.services.setup.events import free_slug
from events.wording import tidy


def import_named_event(data: bytes, *, by: str, name: str, slug: str = "") -> Event:
    """A copy needs a name of its own, and takes its short name from that."""
    whole, name = read_event(data), tidy(name)
    original = whole.settings.name
    twins = Event.objects.filter(name__iexact=name or original, date=whole.settings.date)
    if twins.exists() and slug and not name:
        name = f"{original[:90]} (copy)"
    elif twins.exists():
        raise Refusal(
            f"“{name or original}” is here already. To keep both, give the copy a name of its own, "
            f"such as “{name or original} (copy)”, and choose the file again."
        )
    taken = whole.slug.isprintable() and Event.with_deleted.filter(slug=whole.slug).exists()
    slug = slug or (free_slug(name or original) if taken else whole.slug)
    return import_event(data, by=by, slug=slug, name=name)
