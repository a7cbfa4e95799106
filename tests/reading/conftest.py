import pytest

from tests.builders import make_event, seat
from tests.paper import printed_pages

_pages = {}


@pytest.fixture
def printed(db):
    """Gives a table's first page, as printed for such an event. Each is made only once."""

    def page(teams=2, **settings):
        key = (teams, *settings.items())
        if key not in _pages:
            event = make_event(teams, sheet_mark="SPRING", **settings)
            seat(event, tuple(range(teams, 0, -1)))
            _pages[key] = next(printed_pages(event))
        return _pages[key]

    return page
