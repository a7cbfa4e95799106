"""A roster's preview, sent twice or from an old tab."""

import pytest
from django.urls import reverse

from events.services.teams.attendance import come_back, withdraw
from tests.builders import BY, make_event, text_of
from tests.forms import Form

pytestmark = pytest.mark.django_db


def preview(client, event, pasted, button):
    page = client.post(reverse("import-teams", args=[event.slug]), {"pasted": pasted})
    return Form.within(page, button)


def test_a_second_press_adds_nothing(coordinator):
    event = make_event(teams=0)
    form = preview(coordinator, event, "Ida Ames & Jon Bell", "Add 1 team")
    form.send()
    form.send()
    assert event.teams.count() == event.log.filter(what__startswith="Imported").count() == 1


def test_an_old_preview_does_not_withdraw_a_team_that_has_come_back_since(coordinator):
    event = make_event()
    team = event.teams.first()
    pasted = f"P1\tP2\tStatus\n{team.player_1}\t{team.player_2}\tCancelled"
    form = preview(coordinator, event, pasted, "Update 1 team")
    withdraw(team, by=BY)
    come_back(team, by=BY)
    assert "came back" in text_of(form.send())
    assert not event.teams.filter(withdrawn=True).exists()
