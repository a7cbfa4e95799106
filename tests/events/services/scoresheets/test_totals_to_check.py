import random

import pytest
from django.urls import reverse

from events.models import PlaysFor
from events.services.medals.medals import finalise
from events.services.scoresheets.totals_to_check import totals_to_check
from scoring.simulator import simulate_sheet
from scoring.totals import score_sheet
from tests.builders import BY, make_event, play, save, seat, soup, table_of, totals_sheet

pytestmark = pytest.mark.django_db


def listed(event):
    event.refresh_from_db()
    return {
        (each.table.game.number, each.table.number): each.slip for each in totals_to_check(event)
    }


def test_only_the_sheets_near_a_medal_are_listed_with_the_slip_that_would_move_it(coordinator):
    event = make_event(teams=8, game_count=1)
    play(
        event,
        {1: 22_000, 2: 19_000},
        {3: 16_000, 4: 12_000},
        {5: 15_700, 6: 11_000},
        {7: 13_000, 8: 12_900},
    )
    # At 300 the two are level on points and wins, and team 5 is ahead on spread.
    assert listed(event) == {(1, 2): 300, (1, 3): 300}
    page = soup(coordinator.get(reverse("medals", args=[event.slug])))
    assert page.select_one(".verdict [href='#totals-to-check']").text == "Check 2 sheets first"
    links = page.select("#totals-to-check a")
    assert [link["href"] for link in links] == [
        f"{reverse('sheet', args=[event.slug, 1, table])}?entry=boxes" for table in (2, 3)
    ]
    finalise(event, by=BY)
    assert listed(event) == {}


def test_nothing_is_listed_while_a_game_is_to_come():
    event = make_event(game_count=2)
    play(event, {1: 15_000, 2: 14_900}, {3: 14_800, 4: 14_700})
    assert listed(event) == {}


def test_a_sheet_that_is_typed_in_full_leaves_the_list():
    event = make_event(game_count=1)
    full = simulate_sheet(event.rules, ("1", "2"), random.Random(1))
    totals = score_sheet(event.rules, full)
    play(event, {1: totals["1"], 2: totals["2"]}, {3: totals["1"] - 100, 4: totals["2"] - 100})
    assert set(listed(event)) == {(1, 1), (1, 2)}
    save(event, 1, 1, full)
    assert set(listed(event)) == {(1, 2)}


@pytest.mark.parametrize(("ranking", "tables"), [("wins", {(1, 1)}), ("points", set())])
def test_a_close_game_matters_only_where_its_winner_does(ranking, tables):
    event = make_event(teams=6, game_count=1, ranking=ranking)
    play(event, {1: 11_000, 2: 10_900}, {3: 22_000, 4: 16_000}, {5: 19_000, 6: 13_000})
    assert set(listed(event)) == tables


@pytest.mark.parametrize("typed", [51_060, 1505])
def test_a_far_total_is_listed_though_it_is_close_to_nobody(typed):
    event = make_event(teams=16, game_count=1)
    others = ({n: 16_500 - 20 * n, n + 1: 16_000 - 20 * n} for n in range(5, 17, 2))
    play(event, {1: typed, 2: 13_000}, {3: 22_000, 4: 14_000}, *others)
    first = totals_to_check(event)[0]
    assert (first.team, first.is_far) == (1, True)


def test_with_a_final_only_its_sheets_decide_the_medals():
    event = make_event(game_count=1, has_final=True)
    play(event, {1: 15_000, 3: 14_800}, {2: 14_900, 4: 14_700})
    seat(event, (1, 2), (3, 4))
    for number, plays_for in enumerate(PlaysFor.values, 1):
        table = table_of(event, 2, number)
        table.plays_for = plays_for
        table.save()
    save(event, 2, 1, totals_sheet({1: 15_000, 2: 14_600}))
    save(event, 2, 2, totals_sheet({3: 18_000, 4: 12_000}))
    assert listed(event) == {(2, 1): 400}
