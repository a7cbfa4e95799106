"""Old tabs and second presses, with forms taken from the real pages."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import connection
from django.test import Client

from events.models import Event, Receipt
from events.services.hall.clock import read_clock, start_clock
from events.services.medals.medals import finalise, reopen
from events.services.seating.schedule import add_game
from events.services.setup.events import change_settings
from tests.builders import BY, make_event, play, soup, text_of
from tests.forms import Form

RUN = "/e/spring-open/run/"
OUTDATED = "this happened after the page was opened"


@pytest.fixture
def event(db):
    return make_event()


def settings_tab(client):
    return Form.on(client, RUN + "settings/", "Save the settings")


def stored():
    return Event.objects.get()


def test_a_ruling_sent_twice_counts_once(coordinator, event):
    form = Form.on(coordinator, RUN + "rulings/", "Record the ruling")
    typed = {"reason": "Late to the table", "team": event.teams.first().number, "points": "-100"}
    form.send(**typed)
    again = form.send(**typed)
    assert event.rulings.count() == 1
    assert again.wsgi_request.path == RUN + "rulings/"
    assert "already done, and was not done again: Ruled: Team 1" in text_of(again)


def test_the_same_ruling_from_a_fresh_page_is_a_second_ruling(coordinator, event):
    for _ in range(2):
        Form.on(coordinator, RUN + "rulings/", "Record the ruling").send(reason="Misdeal")
    assert event.rulings.count() == 2


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("path", "button", "typed", "count"),
    [
        (RUN + "rulings/", "Record", {"reason": "Misdeal"}, lambda e: e.rulings.count()),
        ("/new/", "Create", {"name": "Cup"}, lambda e: Event.objects.filter(name="Cup").count()),
    ],
)
def test_copies_of_a_post_that_arrive_together_act_once(coordinator, path, button, typed, count):
    event = make_event()
    form = Form.on(coordinator, path, button)

    def press(_):
        client = Client()
        client.cookies.load(coordinator.cookies.output(header="", sep=";", attrs=[]))
        try:
            return text_of(replace(form, client=client).send(**typed))
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(press, range(4)))
    assert count(event) == 1
    assert sum("already done" in page for page in pages) == 3


def test_a_repeat_goes_where_the_first_press_went(coordinator):
    form = Form.on(coordinator, "/new/", "Create the event")
    assert [form.send(name="Cup").wsgi_request.path for _ in range(2)] == ["/e/cup/run/"] * 2
    assert stored().name == "Cup"


def test_back_edit_and_save_still_saves(coordinator, event):
    form = settings_tab(coordinator)
    form.send(place="Twon Hall")
    form.send(place="Town Hall")
    assert stored().place == "Town Hall"


def test_a_refusal_spends_nothing(coordinator, event):
    change_settings(event, by=BY, game_count=2)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    play(event, {1: 9000, 3: 8000}, {2: 7000, 4: 6000})
    form = Form.on(coordinator, RUN + "rulings/", "Record the ruling")
    finalise(event, by=BY)
    assert "is final" in text_of(form.send(reason="Misdeal"))
    assert not Receipt.objects.exists()
    reopen(event, why="One more ruling", by=BY)
    form.send(reason="Misdeal")
    assert event.rulings.get().reason == "Misdeal"


def test_a_change_that_fails_leaves_no_receipt(coordinator, event, monkeypatch):
    form = settings_tab(coordinator)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Event, "save", lambda self: 1 / 0)
        form.send(place="Town Hall")
    form.send(place="Town Hall")
    assert stored().place == "Town Hall"


def test_an_old_settings_tab_does_not_undo_an_added_game(coordinator, event):
    old = settings_tab(coordinator)
    add_game(event, 4, by="Pat")
    answer = old.send(place="Town Hall", unlisted="on")
    assert (stored().game_count, stored().place) == (4, "")
    assert f"{OUTDATED}: Added game 4 (Pat," in text_of(answer)

    Form.within(answer, "Save the settings").send()
    assert (stored().game_count, stored().place, stored().unlisted) == (4, "Town Hall", True)


def test_a_box_ticked_elsewhere_stays_ticked_and_a_typed_value_stays_typed(coordinator, event):
    old = settings_tab(coordinator)
    settings_tab(coordinator).send(phone_entry="on", scale_stopped=None, place="Annex")
    Form.within(old.send(place="Town Hall"), "Save the settings").send()
    assert (stored().phone_entry, stored().scale_stopped) == (True, False)
    assert stored().place == "Town Hall"


def test_a_typing_slip_does_not_make_an_old_tab_new(coordinator, event):
    old = settings_tab(coordinator)
    add_game(event, 4, by=BY)
    answer = Form.within(old.send(name=""), "Save the settings").send(name="Spring Cup")
    assert OUTDATED in text_of(answer)
    assert soup(answer).select_one("[name=game_count]")["value"] == "4"


def test_changes_to_other_things_do_not_outdate_a_page(coordinator, event):
    old = settings_tab(coordinator)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    start_clock(event, 30, by=BY)
    old.send(place="Town Hall")
    assert stored().place == "Town Hall"


def test_two_tabs_that_ask_for_the_same_thing_do_not_clash(coordinator, event):
    tabs = settings_tab(coordinator), settings_tab(coordinator)
    assert [OUTDATED in text_of(tab.send(place="Town Hall")) for tab in tabs] == [False, False]


def test_an_old_button_says_what_it_missed(coordinator, event):
    start_clock(event, 30, by=BY)
    old = Form.on(coordinator, RUN + "hall/", "Clear the clock")
    Form.on(coordinator, RUN + "hall/", "Pause the clock").send()
    assert f"{OUTDATED}: Paused the clock" in text_of(old.send())
    assert read_clock(stored()).state == "paused"


@pytest.mark.parametrize("has_sheets", [False, True])
def test_old_house_rules_do_not_put_a_value_back(coordinator, event, has_sheets):
    def save(form, **typed):
        answer = form.send(**typed)
        if "Check before changing" in text_of(answer):
            return Form.within(answer, "Change the rules").send()
        return answer

    def points():
        return [stored().rules.lines[key].points for key in ("clean", "dirty")]

    if has_sheets:
        play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    old, new = (Form.on(coordinator, RUN + "rules/", "Save the rules") for _ in range(2))
    save(new, **{"lines-0-points": "700"})
    answer = save(old, **{"lines-1-points": "200"})
    assert points() == [700, 300]
    assert "700" in soup(answer).select_one("[role=alert]").text
    save(Form.within(answer, "Save the rules"))
    assert points() == [700, 200]


def test_rules_that_change_during_a_preview_are_not_put_back(coordinator, event):
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    old, new = (
        Form.within(Form.on(coordinator, RUN + "rules/", "Save").send(**typed), "Change the rules")
        for typed in ({"lines-1-points": "200"}, {"lines-0-points": "700"})
    )
    new.send()
    form = Form.within(old.send(), "Save the rules")
    assert (form.fields["lines-0-points"], form.fields["lines-1-points"]) == (["700"], ["200"])
    assert stored().rules.lines["dirty"].points == 300
