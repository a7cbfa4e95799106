from django.urls import reverse

from events.services.medals.medals import finalise
from events.services.seating.publishing import publish_game, unpublish_game
from tests.builders import BY, make_event, play, save, seat, soup, text_of, totals_sheet


def home(client, event):
    return client.get(reverse("today", args=[event.slug]))


def next_step(client, event):
    (button,) = soup(home(client, event)).select("main .btn-primary")
    return button.text


def test_there_is_always_one_next_step(coordinator):
    assert next_step(coordinator, make_event(teams=1)) == "Add teams"
    assert next_step(coordinator, make_event(checked_in=False)) == "Check teams in"
    event = make_event(teams=2, game_count=2)
    assert next_step(coordinator, event) == "Seat game 1"
    play(event, {1: 9000, 2: 8000})
    assert next_step(coordinator, event) == "Seat game 2"
    seat(event, (1, 2))
    assert next_step(coordinator, event) == "Enter scoresheets"
    unpublish_game(event, 2, by=BY)
    assert next_step(coordinator, event) == "Look over the seating"
    publish_game(event, 2, by=BY)
    save(event, 2, 1, totals_sheet({1: 9000, 2: 8000}))
    assert next_step(coordinator, event) == "Go to the medals"
    finalise(event, by=BY)
    assert next_step(coordinator, event) == "See and print the medals"


def test_it_names_the_tables_still_out_in_this_game_and_earlier_ones(coordinator):
    event = make_event(teams=6)
    for game in (1, 2):
        seat(event, (1, 2), (3, 4), (5, 6))
        save(event, game, 2, totals_sheet({3: 9000, 4: 8000}))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    page = text_of(home(coordinator, event))
    assert "Game 2: 1 of 3 sheets in Waiting for tables 1 and 3." in page
    assert "Game 1 is still waiting for table 3" in page


def test_the_log_says_who_did_what_and_why(coordinator):
    event = make_event(teams=2)
    play(event, {1: 9000, 2: 8000})
    save(event, 1, 1, totals_sheet({1: 9500, 2: 8000}), by="Second desk", why="Misread a 5")
    rows = soup(coordinator.get(reverse("log", args=[event.slug]), {"search": "misread"}))
    (row,) = rows.select("tbody tr")
    _, who, what, why = (cell.text.strip() for cell in row.select("td"))
    assert (who, why) == ("Second desk", "Misread a 5")
    assert "table 1 of game 1" in what
