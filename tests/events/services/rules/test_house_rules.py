import pytest

from events.errors import Refusal
from events.models import Event, Seat, Status
from events.services.rules.house_rules import change_rules
from events.services.seating.no_shows import mark_no_show
from events.services.standings.standings import standings_of
from rules import load_rules
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, play, save, seat, table_of
from tests.house import variant

pytestmark = pytest.mark.django_db

CHEAP_CLEAN = variant("lines.clean.points = 100")


def played_event(first=None):
    """Each round, team 1 makes a clean book (600) and team 2 a dirty one (400)."""
    event = make_event(teams=2)
    seat(event, (1, 2))
    cards = {"cards_played": 200, "cards_left": 100}
    rounds = {"1": {"clean": 1, **cards, **(first or {})}, "2": {"dirty": 1, **cards}}
    entries = (Entry(n, team, boxes) for n in (1, 2, 3, 4) for team, boxes in rounds.items())
    save(event, 1, 1, Sheet(("1", "2"), tuple(entries)))
    return event


def stored(event):
    fresh = Event.objects.get(pk=event.pk)
    totals = list(Seat.objects.values_list("total", "table__status"))
    return fresh.rule_file, fresh.version, fresh.log.count(), totals


def test_with_no_sheets_the_rules_change_at_once():
    event = make_event()
    assert change_rules(event, CHEAP_CLEAN, by=BY) is None
    assert Event.objects.get().rules == CHEAP_CLEAN
    assert "100 points each. (Was: Clean books" in event.log.first().why


def test_a_preview_shows_totals_and_places_and_changes_nothing():
    event = played_event()
    before = stored(event)
    preview = change_rules(event, CHEAP_CLEAN, by=BY)
    assert preview.totals == [(1, 1, 1, 2400, 800)]
    assert [(row.team, row.was, row.now) for row in preview.places] == [(2, 2, 1), (1, 1, 2)]
    assert preview.sheets == []
    assert stored(event) == before
    assert event.rules == load_rules("senior-games")


def test_confirming_rescores_and_a_second_click_does_nothing():
    event = played_event()
    confirmed = change_rules(event, CHEAP_CLEAN, by=BY).fingerprint
    assert change_rules(event, CHEAP_CLEAN, by=BY, confirmed=confirmed) is None
    assert [(row.team, row.record.points) for row in standings_of(event).rows] == [
        (2, 1600),
        (1, 800),
    ]
    after = stored(event)
    assert change_rules(event, CHEAP_CLEAN, by=BY, confirmed=confirmed) is None
    assert stored(event) == after


def test_a_preview_that_is_no_longer_true_is_shown_again():
    event = played_event()
    confirmed = change_rules(event, CHEAP_CLEAN, by=BY).fingerprint
    play(event, {1: 9000, 2: 1000})
    again = change_rules(event, CHEAP_CLEAN, by=BY, confirmed=confirmed)
    assert (again.places, again.bare_totals) == ([], 1)
    assert Event.objects.get().rules == load_rules("senior-games")


def test_sheets_that_would_be_flagged():
    event = played_event({"written_total": 600})
    preview = change_rules(event, CHEAP_CLEAN, by=BY)
    assert preview.flagged == [table_of(event, 1, 1).pk]
    assert [(row.team, row.now) for row in preview.places] == [(2, 1), (1, 2)]
    assert preview.sheets[0].note.startswith("It would be flagged")
    assert "Round 1, team 1" in preview.sheets[0].note
    change_rules(event, CHEAP_CLEAN, by=BY, confirmed=preview.fingerprint)
    assert table_of(event, 1, 1).status == Status.FLAGGED


def test_flagged_sheets_can_be_kept_counting():
    event = played_event({"written_total": 600})
    confirmed = change_rules(event, CHEAP_CLEAN, by=BY).fingerprint
    change_rules(event, CHEAP_CLEAN, by=BY, confirmed=confirmed, overrule=True)
    table = table_of(event, 1, 1)
    assert (table.status, table.revision.number) == (Status.DONE, 2)
    assert "before the rules were changed" in table.revision.why
    assert [row.record.points for row in standings_of(event).rows] == [1600, 800]


def test_boxes_that_the_new_rules_lack_are_named_and_kept():
    event = played_event({"red_threes": 1})
    for rules, total in ((load_rules("six-deck"), 2400), (load_rules("senior-games"), 2800)):
        preview = change_rules(event, rules, by=BY)
        assert any("“Red threes laid” have no" in s.note for s in preview.sheets) == (total == 2400)
        change_rules(event, rules, by=BY, confirmed=preview.fingerprint)
        assert Seat.objects.get(team__number=1).total == total


@pytest.mark.parametrize(("rounds", "note"), [(3, "It holds round 4"), (5, "would not count")])
def test_another_number_of_rounds(rounds, note):
    preview = change_rules(played_event(), variant(f"rounds = {rounds}"), by=BY)
    assert note in preview.sheets[0].note
    assert preview.incomplete == 1


def test_tables_of_three_keep_their_decks():
    no_threes = variant("decks.three_teams = 0")
    with pytest.raises(Refusal, match="three teams"):
        change_rules(make_event(odd="three"), no_threes, by=BY)
    event = make_event(teams=3)
    seat(event, (1, 2, 3))
    with pytest.raises(Refusal, match="already seated"):
        change_rules(event, no_threes, by=BY)
    mark_no_show(event.teams.get(number=1), 1, by=BY)
    assert change_rules(event, no_threes, by=BY).rules  # a preview, as only two play there


def test_a_final_event_keeps_its_rules():
    event = make_event()
    Event.objects.update(finalised=True)
    with pytest.raises(Refusal, match="is final"):
        change_rules(event, CHEAP_CLEAN, by=BY)
