import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from events.models import Event
from tests.builders import make_event, play, seat

pytestmark = pytest.mark.django_db


def run(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


def refusal(*arguments):
    with pytest.raises(CommandError) as raised:
        run(*arguments)
    assert raised.value.returncode == 2
    return str(raised.value)


def test_create_event_has_the_documented_defaults():
    run("create_event", "open")
    run("create_event", "short", "--games", "1")
    event = Event.objects.get(slug="open")
    assert (event.game_count, event.movement, event.odd, event.ranking) == (
        (3, "progressive", "bye", "points")
    )
    assert event.rules.lines["wild"].points == 1500
    assert Event.objects.get(slug="short").odd == "three"


def test_how_sheets_come_in_is_chosen_at_creation_and_kept_in_the_event_file(tmp_path):
    run("create_event", "open")
    run("create_event", "quick", "--entry", "totals")
    run("export_event", "quick", "-o", tmp_path / "quick.json")
    run("import_event", tmp_path / "quick.json", "--slug", "again")
    assert dict(Event.objects.values_list("slug", "entry")) == (
        {"open": "boxes", "quick": "totals", "again": "totals"}
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["spring-open"], "already an event"),
        (["two words"], "letters, numbers"),
        (["new", "--games", "0"], "from 1 to 30"),
        (["new", "--games", "1", "--odd", "bye"], "would never play"),
        (["new", "--rules", "seven-deck"], "seven-deck"),
        (["new", "--date", "soon"], "Date"),
        (["new", "--seed", "9" * 30], "Seed"),
    ],
)
def test_create_event_refuses_with_the_cause(arguments, cause):
    make_event()
    assert cause in refusal("create_event", *arguments)
    assert Event.objects.count() == 1


def test_an_unknown_event_is_answered_with_those_that_exist():
    make_event()
    assert "The events are spring-open" in refusal("standings", "sprung-open")


def test_teams_lists_numbers_names_and_players():
    make_event(teams=1)
    assert json.loads(run("teams", "spring-open", "--json")) == {
        "waiting": [],
        "teams": [{"team": 1, "name": "", "players": ["Ada Archer", "Ben Brook"]}],
    }


def test_finalize_refuses_while_a_sheet_is_out():
    seat(make_event(teams=2, game_count=1), (1, 2))
    assert "waiting for table 1" in refusal("finalize", "spring-open")


def test_finalize_awards_the_medals_that_standings_then_shows():
    play(make_event(teams=2, game_count=1), {1: 8000, 2: 9000})
    assert "Gold: team 2, Cora Chen & Dev Dale" in run("finalize", "spring-open")
    found = json.loads(run("standings", "spring-open", "--json"))
    assert [(row["team"], row["medal"]) for row in found["standings"]] == (
        [(2, "gold"), (1, "silver")]
    )
    assert "9,000" in run("standings", "spring-open")
