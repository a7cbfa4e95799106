"""Changes that do what their buttons say, can be undone, and are refused from an old tab."""

import pytest
from django.core.management import call_command

from events.models import Certified
from events.services.seating.no_shows import mark_no_show, take_back_no_show
from events.services.seating.publishing import (
    preview_game,
    publish_game,
    seat_next_game,
    unpublish_game,
)
from events.services.seating.reseating import swap_teams
from events.services.seating.schedule import add_game, drop_final, drop_game
from events.services.setup.events import change_settings, copy_event, end_early
from events.services.setup.practice import simulate_sheets
from events.services.teams import attendance
from events.services.teams.teams import NewTeam, correct_team, register_team, remove_team
from tests.builders import BY, make_event, play, save, seat, soup, text_of, totals_sheet
from tests.events.services.seating.seating_day import play_next, seating, team, tokens
from tests.forms import Form

pytestmark = pytest.mark.django_db
RUN = "/e/spring-open/run/"
OUTDATED = "Nothing was changed, because this happened after the page was opened"


def after_a_no_show():
    event = make_event(5)
    seat(event, (1, 2), (3, 4), byes=[5])
    mark_no_show(team(event, 2), 1, by=BY)
    save(event, 1, 2, totals_sheet({3: 9000, 4: 8000}))
    return event


@pytest.mark.parametrize(("answer", "teams"), [("yes", [1, 2, 3, 4, 5]), ("no", [1, 3, 4, 5])])
def test_seating_asks_whether_a_no_show_is_here(coordinator, answer, teams):
    event = after_a_no_show()
    asked = Form.on(coordinator, RUN, "Seat game 2").send()
    assert "was a no-show in game 1. Is it here now?" in text_of(asked)
    assert event.games.count() == 1
    entries = event.log.count()
    Form.within(asked, "Seat game 2").send(**{"here-2": answer})
    assert (sorted(seating(event, 2).teams), event.log.count()) == (teams, entries + 1)


def test_the_command_warns_of_a_no_show_until_it_has_played(capsys):
    event = after_a_no_show()
    call_command("seat", event.slug, "--json")
    printed = capsys.readouterr()
    assert "Team 2 (Cora Chen & Dev Dale) was a no-show in game 1, and is in game 2" in printed.err
    assert printed.out.startswith("{")
    for table, teams in seating(event, 2).tables.items():
        save(event, 2, table, totals_sheet({each: 500 * each for each in teams}))
    call_command("seat", event.slug)
    assert "no-show" not in capsys.readouterr().err


def test_today_asks_about_a_no_show_that_was_seated_ahead(coordinator):
    seat(after_a_no_show(), (1, 3), (2, 5), byes=[4])
    told = "Team 2 was a no-show in an earlier game, and is seated in game 2. Is it here?"
    assert told in text_of(coordinator.get(RUN))


@pytest.mark.parametrize(
    "shorten", [lambda e: drop_game(e, 2, by=BY), lambda e: end_early(e, by=BY)]
)
@pytest.mark.parametrize(
    "lengthen", [lambda e: add_game(e, 2, by=BY), lambda e: change_settings(e, by=BY, game_count=2)]
)
def test_the_bye_returns_with_a_second_game(shorten, lengthen):
    event = make_event(5, game_count=2)
    play_next(event)
    shorten(event)
    lengthen(event)
    assert (event.odd, len(play_next(event).byes)) == ("bye", 1)


def test_a_choice_made_while_there_was_one_game_is_kept(coordinator):
    event = make_event(5, game_count=2)
    dropped = Form.on(coordinator, RUN + "seating-options/", "Drop game 2").send()
    assert "an odd team would make a table of three" in text_of(dropped)
    change_settings(event, by=BY, odd="stand-in")
    add_game(event, 2, by=BY)
    assert event.odd == "stand-in"


@pytest.mark.parametrize(("games", "name"), [(2, "game 2"), (1, "the final")])
def test_dropping_a_published_game_asks_and_can_be_undone(coordinator, games, name):
    event = make_event(5, game_count=games, has_final=games == 1)
    play_next(event)
    seat_next_game(event, by=BY)

    def state():
        event.refresh_from_db()
        medals = list(event.games.get(number=2, published=True).tables.values_list("plays_for"))
        return seating(event, 2), tokens(event, 2), medals, event.odd, event.has_final

    before = state()
    for page in ("games/2/", "seating-options/"):
        links = soup(coordinator.get(RUN + page)).select('a[href$="games/2/drop/"]')
        assert links[0].text.startswith(f"Drop {name}")
    today = Form.on(coordinator, links[0]["href"], f"Drop {name}").send()
    assert event.games.count() == 1
    Form.within(today, f"Bring back {name}").send()
    assert state() == before
    assert "Bring back" not in text_of(coordinator.get(RUN))


def test_a_dropped_game_returns_as_a_preview_if_a_team_has_left(coordinator):
    event = make_event(4, game_count=1, has_final=True)
    play_next(event)
    seat_next_game(event, by=BY)
    drop_final(event, by=BY)
    attendance.withdraw(team(event, 1), by=BY)
    page = text_of(Form.on(coordinator, RUN, "Bring back the final").send())
    assert "This preview is out of date. Team 1 left" in page


def test_a_team_that_only_a_preview_seats_can_be_removed(coordinator):
    event = make_event(5)
    seat_next_game(event, by=BY)
    assert "Remove this team" not in text_of(coordinator.get(RUN + "teams/5/"))
    unpublish_game(event, 1, by=BY)
    removed = Form.on(coordinator, RUN + "teams/5/", "Remove this team").send()
    assert "Game 1 had a preview with this team in it, which is discarded" in text_of(removed)
    assert sorted(play_next(event).teams) == [1, 2, 3, 4]


def test_a_search_checks_in_only_the_teams_found(coordinator):
    event = make_event(4, checked_in=False)
    page = coordinator.get(RUN + "check-in/?search=Cora")
    assert "Everyone is here" not in text_of(page)
    Form.within(page, "Check in the 1 team found").send()
    assert [each.number for each in event.teams.filter(checked_in=True)] == [2]


def test_a_substitute_with_the_partners_name_is_pointed_out_and_undone(coordinator):
    event = make_event(2)
    form = Form.on(coordinator, RUN + "teams/1/changes/", "Bring in the substitute")
    page = form.send(position=2, name="ada archer")
    assert "Both players of team 1 are now called Ada Archer" in text_of(page)
    page = Form.within(page, "Undo this substitution").send()
    assert "Team 1 is Ada Archer and Ben Brook again" in text_of(page)
    assert not team(event, 1).substitutions.exists()


def test_substitutions_of_one_player_are_undone_latest_first(coordinator):
    event = make_event(2)
    for name in ("Sam Spare", "Tom Third"):
        attendance.substitute(team(event, 1), 1, name, Certified.BOTH, by=BY)
    page = Form.on(coordinator, RUN + "teams/1/changes/", "Undo this substitution").send()
    assert "Undo the later substitution first" in text_of(page)
    assert team(event, 1).player_1 == "Tom Third"


@pytest.mark.parametrize(
    ("leave", "page", "button"),
    [
        (attendance.withdraw, "teams/1/changes/", "Bring the team back"),
        (remove_team, "teams/", "Bring them back"),
    ],
)
def test_a_team_that_returns_gives_up_a_table_that_was_taken(coordinator, leave, page, button):
    event = make_event(3)
    attendance.fix_table(team(event, 1), 5, by=BY)
    leave(team(event, 1), by=BY)
    attendance.fix_table(team(event, 2), 5, by=BY)
    copy = copy_event(event, name="Next year", with_teams=True, by=BY)
    back = Form.on(coordinator, RUN + page, button).send()
    assert "is now fixed to table 5, so team 1 no longer is" in text_of(back)
    for each in (event, copy):
        assert [holder.number for holder in each.teams.filter(fixed_table=5)] == [2]


def test_teams_and_today_count_alike_after_a_withdrawal(coordinator):
    attendance.withdraw(team(make_event(14), 3), by=BY)
    assert "13 teams, and 1 withdrawn" in text_of(coordinator.get(RUN + "teams/"))
    assert "Teams 13 and 1 withdrawn" in text_of(coordinator.get(RUN))


def rename(event):
    correct_team(team(event, 1), NewTeam("Ada Arch", "Ben Brook"), by=BY)


def check_out(event):
    attendance.check_in(team(event, 5), by=BY)
    attendance.check_in(team(event, 5), False, by=BY)


def come_and_go(event):
    attendance.withdraw(team(event, 1), by=BY)
    attendance.come_back(team(event, 1), by=BY)


def turn_up(event):
    mark_no_show(team(event, 1), 1, by=BY)
    take_back_no_show(team(event, 1), 1, by=BY)


def reuse_number(event):
    remove_team(team(event, 5), by=BY)
    register_team(event, NewTeam("New One", "New Two"), by=BY)


@pytest.mark.parametrize(
    ("page", "button", "typed", "meanwhile"),
    [
        ("teams/1/", "Save the names", {"player_1": "Ida Archer"}, rename),
        ("teams/1/changes/", "Bring in the sub", {"position": 1, "name": "Sam Spare"}, rename),
        ("teams/5/", "Remove this team", {}, reuse_number),
        ("check-in/", "Everyone is here", {}, check_out),
        ("teams/1/changes/", "Withdraw after", {}, come_and_go),
        ("teams/1/changes/", "Mark as a no-show", {}, turn_up),
        ("games/1/no-shows/", "Mark the ticked", {"missing": 1}, turn_up),
        (
            "teams/1/changes/",
            "Save the table",
            {"table": 8},
            lambda event: attendance.fix_table(team(event, 1), 7, by=BY),
        ),
        ("games/1/", "Unpublish game 1", {}, lambda event: swap_teams(event, 1, 1, 3, by=BY)),
    ],
)
def test_an_old_tab_undoes_nothing_that_it_did_not_see(coordinator, page, button, typed, meanwhile):
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY)
    old = Form.on(coordinator, RUN + page, button)
    meanwhile(event)
    entries = event.log.count()
    refused = old.send(**typed)
    assert OUTDATED in text_of(refused)
    assert event.log.count() == entries
    for key in typed.keys() & {"player_1", "name", "table"}:
        assert soup(refused).select_one(f"#id_{key}")["value"] == str(typed[key])


def test_an_old_preview_neither_discards_swaps_nor_drops_a_game_since_published(coordinator):
    event = make_event(4, game_count=2)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    preview_game(event, 2, by=BY)
    page = coordinator.get(RUN + "games/2/")
    swap_teams(event, 2, *(teams[0] for teams in seating(event, 2).tables.values()), by=BY)
    for button in ("Undo all swaps", "Discard this preview"):
        assert OUTDATED in text_of(Form.within(page, button).send())
    drop = Form.on(coordinator, RUN + "games/2/", "Drop game 2")
    publish_game(event, 2, by=BY)
    assert OUTDATED in text_of(drop.send())
    assert event.games.filter(published=True).count() == 2


def test_an_old_tab_does_not_clear_practice_games_that_it_did_not_see(coordinator):
    event = make_event(2, practice=True)
    seat(event, (1, 2))
    old = Form.on(coordinator, RUN, "Clear all games")
    simulate_sheets(event, by=BY)
    assert OUTDATED in text_of(old.send())
    assert event.games.exists()


def test_two_desks_checking_in_different_teams_never_meet(coordinator):
    event = make_event(2, checked_in=False)
    forms = [Form.on(coordinator, RUN + "check-in/", name) for name in ("Ada", "Cora")]
    assert not any(OUTDATED in text_of(form.send()) for form in forms)
    assert event.teams.filter(checked_in=True).count() == 2
