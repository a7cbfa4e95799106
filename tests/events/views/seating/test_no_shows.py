"""The buttons for no-shows, late teams and withdrawals, pressed in any order and from old tabs."""

import random

import pytest

from events.services.seating.publishing import seat_next_game
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, soup, table_of
from tests.events.services.seating.seating_day import seating
from tests.forms import Form

pytestmark = pytest.mark.django_db
RUN = "/e/spring-open/run/"


@pytest.mark.parametrize("odd", ["bye", "three", "stand-in"])
def test_no_order_of_presses_loses_a_seat_or_leaves_a_sheet_for_other_teams(coordinator, odd):
    rng = random.Random(odd)
    event = make_event(5, odd=odd)
    seat_next_game(event, by=BY)
    register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY, checked_in=True)
    forms = []
    for _ in range(30):
        team = rng.randint(1, 6)
        page = coordinator.get(RUN + rng.choice(["games/1/no-shows/", f"teams/{team}/changes/"]))
        buttons = soup(page).select("main form button:not([name=form])")
        forms.append(Form.of(page, rng.choice(buttons)))
        form = rng.choice(forms) if rng.random() < 0.2 else forms[-1]
        assert form.send(missing=team).status_code == 200

        now = seating(event, 1)
        staying = event.teams.filter(number__lte=5, withdrawn=False)
        if odd != "bye":  # a bye that was given up by withdrawing may have gone to another team
            assert set(staying.values_list("number", flat=True)) <= set(now.teams)
        assert len(now.byes) <= (odd == "bye")
        for number, group in now.tables.items():
            assert len(group) in (2, 3)
            if revision := table_of(event, 1, number).revision:
                assert revision.sheet.teams == tuple(map(str, group))
                assert revision.sheet.forfeits == {str(t) for t in now.no_shows.intersection(group)}
