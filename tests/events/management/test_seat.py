import json

import pytest
from django.core.management import CommandError, call_command

from tests.builders import make_event

pytestmark = pytest.mark.django_db


def test_json_is_all_that_is_printed_and_the_unchecked_are_named_beside_it(capsys):
    event = make_event(6)
    event.teams.filter(number=6).update(checked_in=False)
    call_command("seat", event.slug, "--json")
    printed = capsys.readouterr()
    seated = json.loads(printed.out)
    assert list(seated) == ["game", "tables", "bye"]
    assert (seated["game"], [table["table"] for table in seated["tables"]]) == (1, [1, 2])
    teams = [team for table in seated["tables"] for team in table["teams"]]
    assert sorted(teams + seated["bye"]) == [1, 2, 3, 4, 5]
    assert "Not checked in, and so not seated: Team 6" in printed.err
    assert event.games.get().published


def test_swiss_with_sheets_out_is_refused_unless_it_is_insisted_on(capsys):
    event = make_event(4, movement="swiss")
    call_command("seat", event.slug)
    with pytest.raises(CommandError, match=r"tables 1 and 2.*--anyway") as refusal:
        call_command("seat", event.slug)
    assert refusal.value.returncode == 2
    call_command("seat", event.slug, "--anyway")
    assert "Spring Open: Game 2\nTable 1: " in capsys.readouterr().out
