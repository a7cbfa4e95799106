"""What the standings say about qualifying, on the page and on paper."""

from events.models import Event
from events.services.medals.qualifiers import qualifiers_of, qualifying_rule
from events.services.standings.standings import Standings


def qualifying_remark(event: Event, standings: Standings) -> str:
    """The rule, and any tie across the line. Empty if no team qualifies for anything."""
    if not (rule := qualifying_rule(event)):
        return ""
    so_far = "They are marked as things stand." * (standings.started and not event.finalised)
    return " ".join(filter(None, [rule, so_far, qualifiers_of(event, standings).tie]))
