import pytest

from events.models import Status
from events.services.scoresheets.mix_ups import go_back, move_sheet, swap_sides
from events.services.scoresheets.move_options import MoveQuestion
from events.services.scoresheets.phone_entry import dispute_sheet, record_round
from events.services.scoresheets.recording import Conflict, record_sheet
from scoring.sheet import Sheet
from tests.builders import BY, make_event, save, seat, table_of, totals_sheet
from tests.sheets import FIRST, SECOND, full_sheet, points

OWN = totals_sheet({1: 9000, 2: 8000})
OTHER = totals_sheet({1: 7000, 2: 6000})


@pytest.fixture
def event(db):
    event = make_event(teams=6, phone_entry=True)
    seat(event, (1, 2), (3, 4), (5, 6))
    return event


def scored(event):
    return {team: total for team, total in points(event).items() if total}


def move(event, sheet, source=1, target=2, **options):
    table = table_of(event, 1, source)
    options.setdefault("base", table.revision.number if table.revision else 0)
    return move_sheet(table, sheet, table_of(event, 1, target), by=BY, **options)


def options_for(event, sheet, **options):
    """The answers by their labels. Asking changes nothing."""
    before = scored(event)
    with pytest.raises(MoveQuestion) as question:
        move(event, sheet, **options)
    assert scored(event) == before
    return {option.label: option.answer for option in question.value.options}


def disputed(event):
    one, two = event.teams.filter(number__in=(1, 2))
    for number in (1, 2, 3, 4):
        record_round(table_of(event, 1, 1), one, number, full_sheet(), base=number - 1)
    dispute_sheet(table_of(event, 1, 1), two, seen=4, why="Round 3 is ours")


@pytest.mark.parametrize("base", [0, 1], ids=["a colleague's", "one that was on the page"])
def test_typing_moves_and_leaves_another_sheet_alone(event, base):
    save(event, 1, 1, OWN)
    move(event, OTHER, base=base)
    assert scored(event) == {1: 9000, 2: 8000, 3: 7000, 4: 6000}
    assert table_of(event, 1, 1).revisions.count() == 1


def test_typing_over_a_no_show_moves_and_leaves_the_no_show(event):
    save(event, 1, 1, Sheet(("1", "2"), forfeits=frozenset("2")))
    move(event, OTHER)
    assert table_of(event, 1, 1).revision.sheet.forfeits == {"2"}


def test_a_move_brings_back_the_sheet_that_was_saved_over_with_its_overrule(event):
    save(event, 1, 1, totals_sheet({1: 9001, 2: 8000}), why="Recounted", overrule=True)
    save(event, 1, 1, OTHER)
    save(event, 1, 1, totals_sheet({1: 7000, 2: 6500}))
    swap_sides(table_of(event, 1, 1), OTHER, "1", "2", base=3, by=BY)
    go_back(table_of(event, 1, 1), 2, base=4, by=BY)
    move(event, OTHER)
    assert scored(event) == {1: 9001, 2: 8000, 3: 7000, 4: 6000}


def test_a_correction_is_not_brought_back(event):
    save(event, 1, 1, totals_sheet({1: 7000, 2: 600}))
    save(event, 1, 1, OTHER)
    move(event, OTHER)
    assert scored(event) == {3: 7000, 4: 6000}


def test_a_sheet_that_has_moved_away_never_comes_back(event):
    save(event, 1, 1, OWN)
    save(event, 1, 1, OTHER)
    move(event, OTHER)
    move(event, OWN, target=3)
    assert scored(event) == {3: 7000, 4: 6000, 5: 9000, 6: 8000}


def test_an_exchanged_sheet_moves_on_and_leaves_nothing(event):
    save(event, 1, 1, OWN)
    save(event, 1, 2, OTHER.reseated(("3", "4")))
    move(event, OWN, answer="1")
    move(event, OTHER, target=3)
    assert scored(event) == {3: 9000, 4: 8000, 5: 7000, 6: 6000}


@pytest.mark.parametrize(
    ("label", "left"),
    [("Move it, and take it off table 1", {}), ("Move it, and keep table 1’s", {1: 9000, 2: 8000})],
)
def test_typing_that_is_partly_the_saved_sheet_is_asked_about(event, label, left):
    save(event, 1, 1, OWN)
    half = totals_sheet({1: 7000, 2: 8000})
    move(event, half, answer=options_for(event, half)[label])
    assert scored(event) == left | {3: 7000, 4: 8000}


def test_an_exchange_is_not_offered_when_it_would_cost_this_table_its_sheet(event):
    save(event, 1, 1, OWN)
    save(event, 1, 2, totals_sheet({3: 500, 4: 400}))
    options = options_for(event, OTHER, answer="1")
    assert list(options) == ["Replace table 2’s sheet, and keep table 1’s"]
    move(event, OTHER, answer=options.popitem()[1])
    assert scored(event) == {1: 9000, 2: 8000, 3: 7000, 4: 6000}
    move(event, OTHER.reseated(("3", "4")), source=2, target=3)
    assert scored(event) == {1: 9000, 2: 8000, 3: 500, 4: 400, 5: 7000, 6: 6000}


@pytest.mark.parametrize("second", [8000, 8050], ids=["alike", "with a slip"])
def test_the_copy_of_a_paper_saved_twice_is_cleared_when_asked(event, second):
    save(event, 1, 1, OWN)
    save(event, 1, 2, totals_sheet({3: 9000, 4: second}))
    move(event, OWN, answer=options_for(event, OWN)["Clear the copy at table 1"])
    assert scored(event) == {3: 9000, 4: second}


def test_an_answer_lapses_when_what_it_showed_has_changed(event):
    save(event, 1, 1, OWN)
    save(event, 1, 2, totals_sheet({3: 500, 4: 400}))
    save(event, 1, 3, totals_sheet({5: 500, 6: 400}))
    answer = options_for(event, OWN)["Exchange the two sheets"]
    assert options_for(event, OWN, target=3, answer=answer)
    save(event, 1, 2, totals_sheet({3: 500, 4: 450}))
    assert options_for(event, OWN, answer=answer)


def test_a_dispute_outlasts_a_swap_a_move_a_clearing_and_going_back(event):
    disputed(event)
    swap_sides(table_of(event, 1, 1), full_sheet(), "1", "2", base=5, by=BY)
    move(event, full_sheet().swapped("1", "2"))
    go_back(table_of(event, 1, 2), 0, base=1, by=BY)
    go_back(table_of(event, 1, 2), 1, base=2, by=BY)
    table = table_of(event, 1, 2)
    assert (table.status, table.revision.who) == (Status.FLAGGED, BY)
    assert table.revision.dispute == ("Team 2", "Round 3 is ours")
    save(event, 1, 2, table.revision.sheet)
    assert scored(event) == {3: SECOND, 4: FIRST}


def test_a_swap_that_meets_a_dispute_does_not_settle_it(event):
    disputed(event)
    table = table_of(event, 1, 1)
    with pytest.raises(Conflict):
        swap_sides(table, full_sheet(), "1", "2", base=4, by=BY)
    swap_sides(table, full_sheet(), "1", "2", base=4, replacing=5, by=BY)
    assert table.revision.dispute == ("Team 2", "Round 3 is ours")
    assert [seat.total for seat in table.seats.all()] == [SECOND, FIRST]


def test_an_overrule_on_the_page_outlasts_a_conflict(event):
    odd, table = totals_sheet({1: 9001, 2: 8000}), table_of(event, 1, 1)
    save(event, 1, 1, odd, why="Recounted", overrule=True)
    save(event, 1, 1, OTHER)
    swap_sides(table, odd, "1", "2", base=1, replacing=2, by=BY)
    assert scored(event) == {1: 8000, 2: 9001}
    assert record_sheet(table, odd, base=1, replacing=3, by=BY).why == "Recounted"
    assert scored(event) == {1: 9001, 2: 8000}
