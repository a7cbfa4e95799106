import pytest

from events.errors import Refusal
from events.services.seating.games import stamp_of
from events.services.seating.reseating import swap_teams
from scoring.sheet import Sheet
from tests.builders import BY, make_event, save, seat, table_of, totals_sheet
from tests.events.services.seating.seating_day import outcomes, seating, tokens

pytestmark = pytest.mark.django_db


def test_a_swap_touches_only_its_two_tables():
    event = make_event(7)
    seat(event, (1, 2), (3, 4), (5, 6), byes=[7])
    save(event, 1, 3, totals_sheet({5: 9000, 6: 8000}))
    printed = tokens(event, 1)
    assert swap_teams(event, 1, 2, 3, by=BY) == [1, 2]
    assert swap_teams(event, 1, 7, 1, by=BY) == [1]
    assert seating(event, 1).tables == {1: (7, 3), 2: (2, 4), 3: (5, 6)}
    assert seating(event, 1).byes == (1,)
    assert [table for table, token in tokens(event, 1).items() if token == printed[table]] == [3]
    assert outcomes(event, 5) == [(1, "won", 9000)]


@pytest.mark.parametrize(
    ("one", "other", "reason"),
    [(1, 3, "recorded at table 2"), (1, 2, "same table"), (1, 1, "same"), (1, 5, "in game 1")],
)
def test_a_swap_that_makes_no_sense_or_would_lose_a_sheet_is_refused(one, other, reason):
    event = make_event(5)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 2, totals_sheet({3: 9000, 4: 8000}))
    with pytest.raises(Refusal, match=reason):
        swap_teams(event, 1, one, other, by=BY)
    assert seating(event, 1).tables == {1: (1, 2), 2: (3, 4)}


def test_a_swap_sent_twice_does_not_swap_back():
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    stamp = stamp_of(seating(event, 1))
    swap_teams(event, 1, 1, 3, by=BY, stamp=stamp)
    with pytest.raises(Refusal, match="has changed"):
        swap_teams(event, 1, 1, 3, by=BY, stamp=stamp)
    assert seating(event, 1).tables == {1: (3, 2), 2: (1, 4)}


def test_a_cleared_sheet_keeps_its_history_through_a_swap():
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    save(event, 1, 1, Sheet(("1", "2")))
    swap_teams(event, 1, 2, 3, by=BY)
    save(event, 1, 1, totals_sheet({1: 9000, 3: 8000}))
    history = [revision.sheet.teams for revision in table_of(event, 1, 1).revisions.all()]
    assert history == [("1", "2"), ("1", "2"), ("1", "3"), ("1", "3")]
