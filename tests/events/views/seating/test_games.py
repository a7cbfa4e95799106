"""The coordinator's pages for check-in, a game and a team's day."""

import pytest

from events.services.seating.publishing import preview_game
from events.services.teams.attendance import withdraw
from tests.builders import BY, make_event, play, seat, soup, text_of
from tests.events.services.seating.seating_day import outcomes, seating, team

pytestmark = pytest.mark.django_db
RUN = "/e/spring-open/run/"


@pytest.fixture
def press(coordinator):
    """Presses a page's button as a browser would, and gives the page that follows."""

    def press(page, label, **typed):
        address = page.request["PATH_INFO"]
        button = next(b for b in soup(page).select("button") if label in " ".join(b.text.split()))
        form = button.find_parent("form")
        sent = [*form.select("input[type=hidden], input[checked]"), button]
        data = {box["name"]: box.get("value", "") for box in sent if box.get("name")}
        action = button.get("formaction") or form.get("action") or address
        return coordinator.post(action, data | typed, follow=True, headers={"Referer": address})

    return press


def test_a_coordinator_who_never_opened_check_in_seats_everyone_in_one_click(coordinator, press):
    event = make_event(6, checked_in=False)
    asked = coordinator.post(RUN + "games/next/", follow=True)
    assert "No team has checked in yet" in text_of(asked)
    preview = press(asked, "Everyone is here")
    press(asked, "Everyone is here")
    assert "The seating is published" in text_of(press(preview, "Publish game 1"))
    press(preview, "Publish game 1")
    press(asked, "Everyone is here")
    assert (event.games.get().published, len(seating(event, 1).teams)) == (True, 6)


def test_taps_are_counted_and_the_rest_are_named_before_seating(coordinator, press):
    event = make_event(4, checked_in=False)
    first = coordinator.get(RUN + "check-in/")
    for name in ("Ada Archer", "Ada Archer", "Cora Chen", "Elsa Evans"):
        page = press(first, name)
    page = press(page, "Elsa Evans")
    assert "2 of 4 teams checked in" in text_of(page)
    asked = press(page, "Seat game 1")
    assert "Team 3: Elsa Evans and Finn Frost Team 4: Gwen Gill" in text_of(asked)
    assert not event.games.exists()
    assert "not seated: Team 3" in text_of(press(asked, "without them"))
    assert sorted(seating(event, 1).teams) == [1, 2]


def test_swiss_names_the_missing_table_and_asks(coordinator, press):
    event = make_event(4, movement="swiss")
    seat(event, (1, 2), (3, 4))
    asked = coordinator.post(RUN + "games/next/", follow=True)
    assert "Game 1 is still waiting for tables 1 and 2" in text_of(asked)
    assert event.games.count() == 1
    assert "Game 2: preview" in text_of(press(asked, "Seat game 2 anyway"))


def test_publishing_an_outdated_preview_leads_to_drawing_it_again(coordinator, press):
    event = make_event(4)
    preview_game(event, 1, by=BY)
    preview = coordinator.get(RUN + "games/1/")
    withdraw(team(event, 4), by=BY)
    refused = press(preview, "Publish game 1")
    assert "was not published. Team 4 left" in text_of(refused)
    press(press(refused, "Draw game 1 again"), "Publish game 1")
    assert (event.games.get().published, sorted(seating(event, 1).teams)) == (True, [1, 2, 3])


def test_a_game_is_unpublished_discarded_and_dropped(coordinator, press):
    event = make_event(4, game_count=2)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    seat(event, (1, 3), (2, 4))
    assert "Unpublish" not in text_of(coordinator.get(RUN + "games/1/"))
    preview = press(coordinator.get(RUN + "games/2/"), "Unpublish game 2")
    press(preview, "Discard this preview")
    assert event.games.count() == 1
    assert "now has 1 game." in text_of(press(preview, "Drop game 2"))
    options = coordinator.get(RUN + "seating-options/")
    assert "now has 2 games" in text_of(press(options, "Add game 2"))


def test_withdrawing_from_a_seated_game_offers_the_bye_team(coordinator, press):
    event = make_event(3)
    seat(event, (1, 2), byes=[3])
    game = press(coordinator.get(RUN + "teams/2/changes/"), "Withdraw without playing game 1")
    assert outcomes(event, 2) == [(1, "no-show", 0)]
    press(game, "Seat team 3 at table 1")
    assert seating(event, 1).tables == {1: (1, 2, 3)}
    back = press(coordinator.get(RUN + "teams/2/changes/"), "Bring the team back")
    press(back, "They came after all")
    assert (seating(event, 1).tables, team(event, 2).withdrawn) == ({1: (1, 2)}, False)


def test_a_substitute_and_a_fixed_table_keep_what_was_typed_when_refused(coordinator, press):
    event = make_event(2, skipped_tables=[4])
    page = coordinator.get(RUN + "teams/1/changes/")
    refused = press(page, "Bring in the substitute", name="Sam Spare")
    assert "Choose the player who is leaving" in text_of(refused)
    assert soup(refused).select_one("#id_name")["value"] == "Sam Spare"
    done = press(page, "Bring in the substitute", name="Sam Spare", position=2)
    assert "go to Ada Archer and Sam Spare" in text_of(done)
    assert "go to Ada Archer and Ben Brook" in text_of(
        press(done, "Save this choice", certified="replaced")
    )
    assert "Table 4 is left out" in text_of(press(page, "Save the table", table=4))
    press(page, "Save the table", table=5)
    assert team(event, 1).fixed_table == 5


def test_the_options_say_what_each_choice_costs_and_why_one_game_has_no_bye(coordinator, press):
    event = make_event(5, game_count=1)
    page = coordinator.get(RUN + "seating-options/")
    assert "about an eighth less" in text_of(page)
    assert "because that team would never play" in text_of(press(page, "Save the", odd="bye"))
    press(page, "Save the", movement="swiss", skipped_tables="2-3", has_final="on")
    event.refresh_from_db()
    assert (event.movement, event.skipped_tables, event.has_final) == ("swiss", [2, 3], True)


@pytest.mark.parametrize("junk", ["9" * 30, "²\0", "7"])
def test_a_stale_or_garbled_button_changes_nothing(coordinator, junk):
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    keys = ["game", "one", "other", "table", "team", "opening", "pk", "certified", "here", "drop"]
    buttons = ["games/next/", "games/count/", "games/1/swap/", "games/1/fill-in/", "check-in/"]
    buttons += [f"games/{10**30}/{act}/" for act in ("publish", "unpublish", "redraw", "discard")]
    buttons += [f"teams/1/changes/{act}/" for act in ("late", "no-show", "certify")]
    for button in buttons:
        answer = coordinator.post(RUN + button, dict.fromkeys(keys, junk))
        assert answer.status_code in (302, 404, 409)
    assert event.log.first().what == "Seated a game"
