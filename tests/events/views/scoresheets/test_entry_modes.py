import pytest

from tests.builders import make_event, save, seat, soup, totals_sheet
from tests.sheets import sheet_address


def style_on(page):
    select = soup(page).select_one("#style")
    return (select.select_one("[selected]") or select.option)["value"]


@pytest.mark.parametrize(
    ("entry", "style"),
    [("pictures", "full"), ("boxes", "full"), ("rounds", "rounds"), ("totals", "game")],
)
def test_a_blank_sheet_opens_as_the_event_says_and_a_saved_one_as_written(
    coordinator, entry, style
):
    event = make_event(entry=entry)
    seat(event, (1, 2), (3, 4))
    assert style_on(coordinator.get(sheet_address(event))) == style
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    assert style_on(coordinator.get(sheet_address(event))) == "game"
    assert style_on(coordinator.get(sheet_address(event), {"entry": "boxes"})) == "full"
