import pytest

from events.errors import Refusal
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.seating.no_shows import fill_in, mark_no_show, take_back_no_show
from events.services.teams.attendance import withdraw
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, save, seat, table_of, totals_sheet
from tests.events.services.seating.seating_day import outcomes, seating, team, tokens

pytestmark = pytest.mark.django_db


@pytest.fixture
def event():
    """Team 2 has not come to table 1, table 2 has finished, and team 5 has the bye."""
    event = make_event(5)
    seat(event, (1, 2), (3, 4), byes=[5])
    save(event, 1, 2, totals_sheet({3: 8000, 4: 6000}))
    mark_no_show(team(event, 2), 1, by=BY)
    return event


def test_a_no_show_loses_and_its_opponent_scores_as_for_a_bye(event):
    mark_no_show(team(event, 2), 1, by=BY)
    assert outcomes(event, 2) == [(1, "no-show", 0)]
    assert outcomes(event, 1) == [(1, "walkover", 7000)]
    assert table_of(event, 1, 1).revisions.count() == 1


def test_a_no_show_that_arrives_and_plays_has_one_result(event):
    take_back_no_show(team(event, 2), 1, by=BY)
    assert (outcomes(event, 2), table_of(event, 1, 1).status) == ([], "out")
    save(event, 1, 1, totals_sheet({1: 5000, 2: 9000}))
    assert outcomes(event, 2) == [(1, "won", 9000)]
    assert outcomes(event, 1) == [(1, "lost", 5000)]


def test_the_bye_team_can_play_the_team_left_waiting(event):
    printed = tokens(event, 1)
    fill_in(event, 1, 1, 5, by=BY)
    fill_in(event, 1, 1, 5, by=BY)
    assert table_of(event, 1, 1).status != "done"
    sheet = totals_sheet({1: 5000, 5: 4000})
    save(event, 1, 1, Sheet(("1", "2", "5"), sheet.entries, frozenset({"2"})))
    assert [outcomes(event, number) for number in (1, 2, 5)] == [
        [(1, "won", 5000)],
        [(1, "no-show", 0)],
        [(1, "lost", 4000)],
    ]
    assert tokens(event, 1) == printed
    with pytest.raises(Refusal, match="the no-show stands"):
        take_back_no_show(team(event, 2), 1, by=BY)


def test_the_bye_team_gets_its_bye_back_if_the_no_show_comes_in_time(event):
    fill_in(event, 1, 1, 5, by=BY)
    take_back_no_show(team(event, 2), 1, by=BY)
    assert (seating(event, 1).tables[1], seating(event, 1).byes) == ((1, 2), (5,))
    assert table_of(event, 1, 1).revision.sheet == Sheet(("1", "2"))


@pytest.mark.parametrize("guest", [5, 0], ids=["bye team", "stand-in"])
def test_a_team_that_filled_in_leaves_again_in_a_loaded_copy(event, guest):
    fill_in(event, 1, 1, guest, by=BY)
    copy = import_event(export_event(event), by=BY, slug="copy")
    take_back_no_show(team(copy, 2), 1, by=BY)
    assert (seating(copy, 1).tables[1], seating(copy, 1).byes) == ((1, 2), (5,))
    assert table_of(copy, 1, 1).revision.sheet == Sheet(("1", "2"))


def test_a_drawn_table_of_three_stays_whole_when_its_no_show_comes():
    event = make_event(3, odd="three")
    seat(event, (1, 2, 3))
    mark_no_show(team(event, 1), 1, by=BY)
    take_back_no_show(team(event, 1), 1, by=BY)
    assert seating(event, 1).tables == {1: (1, 2, 3)}


def test_only_a_bye_team_that_is_here_fills_in_and_only_for_a_no_show(event):
    for table, number in ((2, 5), (1, 3), (9, 5)):
        with pytest.raises(Refusal, match="no longer waiting"):
            fill_in(event, 1, table, number, by=BY)
    withdraw(team(event, 5), by=BY)
    with pytest.raises(Refusal, match="no longer waiting"):
        fill_in(event, 1, 1, 5, by=BY)


def test_a_no_show_never_replaces_scores():
    event = make_event(2)
    seat(event, (1, 2))
    begun = Sheet(("1", "2"), (Entry(1, "1", {"written_total": 900}),))
    save(event, 1, 1, begun)
    with pytest.raises(Refusal, match="already has scores"):
        mark_no_show(team(event, 2), 1, by=BY)
    with pytest.raises(Refusal, match="already has scores"):
        withdraw(team(event, 2), from_game=1, by=BY)
    assert table_of(event, 1, 1).revision.sheet == begun
    assert not team(event, 2).withdrawn
