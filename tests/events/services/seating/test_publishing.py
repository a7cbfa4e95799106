from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from events.errors import Refusal
from events.models import Draw, Event, Game, Seat, Table
from events.services.medals.medals import finalise
from events.services.seating import publishing as service
from events.services.seating.games import stamp_of
from events.services.seating.publishing import (
    SheetsOut,
    discard_preview,
    preview_game,
    publish_game,
    seat_next_game,
    unpublish_game,
)
from events.services.seating.reseating import swap_teams
from events.services.seating.review import review_of
from events.services.setup.events import change_settings
from events.services.standings.standings import compute_standings
from events.services.teams.attendance import check_in, fix_table, withdraw
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, play, save, seat, totals_sheet
from tests.events.services.seating.seating_day import play_next, seating, team, tokens

pytestmark = pytest.mark.django_db


def pairs(played):
    return sorted(tuple(sorted(group)) for group in played.tables.values())


def test_in_swiss_a_team_that_always_loses_still_has_only_one_bye():
    event = make_event(5, movement="swiss", game_count=5)
    assert sorted(bye for _ in range(5) for bye in play_next(event).byes) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("movement", ["progressive", "round-robin", "swiss", "random"])
def test_every_game_seats_each_active_team_once_as_teams_leave_and_join(movement):
    event = make_event(7, movement=movement)
    assert sorted(play_next(event).teams) == [1, 2, 3, 4, 5, 6, 7]
    withdraw(team(event, 3), by=BY)
    assert sorted(play_next(event).teams) == [1, 2, 4, 5, 6, 7]
    register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY, checked_in=True)
    assert sorted(play_next(event).teams) == [1, 2, 4, 5, 6, 7, 8]


def test_swiss_does_not_leave_the_last_two_to_meet_again():
    event = make_event(6, movement="swiss")
    play(event, {1: 9000, 3: 7000}, {2: 8000, 4: 6000}, {5: 5000, 6: 4000})
    play(event, {1: 9000, 4: 6000}, {2: 8000, 5: 5000}, {3: 7000, 6: 4000})
    assert [row.team for row in compute_standings(event).rows] == [1, 2, 3, 4, 5, 6]
    game = preview_game(event, 3, by=BY)
    assert pairs(seating(event, 3)) == [(1, 2), (3, 5), (4, 6)]
    assert review_of(game).warnings == []


def test_a_rematch_that_cannot_be_avoided_is_a_warning_and_not_a_refusal():
    event = make_event(4, movement="swiss", game_count=4)
    for _ in range(3):
        play_next(event)
    (warning,) = review_of(preview_game(event, 4, by=BY)).warnings
    assert warning.startswith("2 rematches: teams 1 and 2 at table 1; teams 3 and 4 at table 2.")
    assert "unavoidable" in warning
    assert seat_next_game(event, by=BY).published


def test_a_rematch_or_second_bye_made_by_hand_is_named():
    event = make_event(5, movement="swiss")
    play(event, {1: 9000, 2: 8500}, {3: 3000, 4: 2000}, byes=[5])
    game = preview_game(event, 2, by=BY)
    (opponent,) = next(set(g) - {1} for g in seating(event, 2).tables.values() if 1 in g)
    swap_teams(event, 2, opponent, 2, by=BY)
    swap_teams(event, 2, 5, 4, by=BY)
    rematch, bye = review_of(game).warnings
    assert "teams 1 and 2" in rematch
    assert "unavoidable" not in rematch
    assert bye.startswith("Team 5 takes the bye, which is its 2nd such turn")


@pytest.mark.parametrize(
    ("movement", "games", "advice"),
    [("progressive", 4, "a rematch in game 4"), ("round-robin", 3, "It takes 5 games")],
)
def test_the_first_preview_says_when_the_movement_and_the_games_do_not_fit(movement, games, advice):
    event = make_event(6, movement=movement, game_count=games)
    (warning,) = review_of(preview_game(event, 1, by=BY)).warnings
    assert advice in warning


def test_a_seating_that_fails_half_way_leaves_nothing(monkeypatch):
    event = make_event(5, odd="stand-in")
    with monkeypatch.context() as patched, pytest.raises(OSError, match="disk"):
        patched.setattr(Seat.objects, "bulk_create", fail)
        seat_next_game(event, by=BY)
    assert (Game.objects.count(), Table.objects.count(), event.teams.count()) == (0, 0, 5)
    assert len(seating(event, seat_next_game(event, by=BY).number).tables) == 3


def fail(*args):
    raise OSError("The disk is full")


def test_two_fixed_teams_that_must_meet_take_one_of_their_tables():
    event = make_event(8, movement="swiss")
    fix_table(team(event, 3), 1, by=BY)
    fix_table(team(event, 8), 2, by=BY)
    play(event, {3: 9000, 1: 700}, {8: 8000, 2: 600}, {4: 500, 5: 400}, {6: 300, 7: 200})
    (warning,) = review_of(preview_game(event, 2, by=BY)).warnings
    assert seating(event, 2).tables[1] == (3, 8)
    assert list(seating(event, 2).tables) == [1, 2, 3, 4]
    assert "Teams 3 and 8 both have fixed tables, and meet at table 1" in warning


def test_a_far_fixed_table_leaves_no_gap_among_the_others():
    event = make_event(12)
    fix_table(team(event, 4), 20, by=BY)
    for played in (play_next(event), play_next(event)):
        assert (list(played.tables), played.table_of(4)) == ([1, 2, 3, 4, 5, 20], 20)


def test_a_table_can_be_left_out():
    assert list(play_next(make_event(8, skipped_tables=[2, 3])).tables) == [1, 4, 5, 6]


@pytest.mark.parametrize("options", [{"movement": "swiss"}, {"game_count": 1, "has_final": True}])
def test_a_game_that_goes_by_the_standings_asks_while_a_sheet_is_out(options):
    event = make_event(8, **options)
    seat(event, (1, 2), (3, 4), (5, 6), (7, 8))
    for table in (1, 2, 3):
        save(event, 1, table, totals_sheet({2 * table - 1: 9000 + 5 * table, 2 * table: 8000}))
    with pytest.raises(SheetsOut, match="Game 1 is still waiting for table 4"):
        seat_next_game(event, by=BY)
    assert seat_next_game(event, by=BY, anyway=True).number == 2


def test_other_movements_can_be_seated_ahead_until_the_games_run_out():
    event = make_event(6)
    assert [seat_next_game(event, by=BY).number for _ in range(3)] == [1, 2, 3]
    with pytest.raises(Refusal, match="Every game of this event is already seated"):
        seat_next_game(event, by=BY)


def test_an_unpublished_game_counts_for_no_bye_and_no_meeting():
    event = make_event(5, movement="random")
    play_next(event)
    before = compute_standings(event)
    seat_next_game(event, by=BY)
    mistake = seating(event, 2)
    unpublish_game(event, 2, by=BY)
    assert compute_standings(event) == before
    discard_preview(event, 2, by=BY)
    assert play_next(event) == mistake


def test_unpublishing_and_publishing_again_keeps_the_printed_sheets_working():
    event = make_event(4)
    seat_next_game(event, by=BY)
    printed = tokens(event, 1)
    unpublish_game(event, 1, by=BY)
    publish_game(event, 1, by=BY)
    assert tokens(event, 1) == printed


def test_a_game_stays_published_once_a_sheet_is_in_or_another_follows_it():
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    seat(event, (1, 3), (2, 4))
    save(event, 2, 2, totals_sheet({2: 9000, 4: 8000}))
    with pytest.raises(Refusal, match="Game 2 was seated after game 1"):
        unpublish_game(event, 1, by=BY)
    with pytest.raises(Refusal, match="recorded at table 2"):
        unpublish_game(event, 2, by=BY)
    with pytest.raises(Refusal, match="Unpublish it first"):
        discard_preview(event, 2, by=BY)


@pytest.mark.parametrize(
    ("teams", "checked_in", "reason"),
    [(1, True, "Only one team is checked in"), (6, False, "No team is checked in.*Check in more")],
)
def test_too_few_teams_is_refused_with_the_reason(teams, checked_in, reason):
    with pytest.raises(Refusal, match=reason):
        seat_next_game(make_event(teams, checked_in=checked_in), by=BY)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda e: withdraw(team(e, 2), by=BY), "Team 2 left"),
        (lambda e: check_in(team(e, 2), False, by=BY), "Team 2 left"),
        (lambda e: register_team(e, NewTeam("A", "B"), by=BY, checked_in=True), "Team 6 arrived"),
        (lambda e: fix_table(team(e, 1), 9, by=BY), "fixed tables have changed"),
        (lambda e: change_settings(e, odd="three", by=BY), "options"),
    ],
)
def test_an_outdated_preview_is_not_published(change, reason):
    event = make_event(5)
    preview_game(event, 1, by=BY)
    change(event)
    with pytest.raises(Refusal, match=reason):
        publish_game(event, 1, by=BY, as_it_is=True)
    outdated = seating(event, 1)
    seat_next_game(event, by=BY)
    assert seating(event, 1) != outdated


def test_a_swiss_preview_that_a_correction_overtook_is_published_only_on_purpose():
    event = make_event(4, movement="swiss")
    play(event, {1: 9000, 2: 5000}, {3: 8000, 4: 4000})
    preview_game(event, 2, by=BY)
    save(event, 1, 1, totals_sheet({1: 5000, 2: 9000}))
    with pytest.raises(Refusal, match=r"results .* have changed"):
        publish_game(event, 2, by=BY)
    publish_game(event, 2, by=BY, as_it_is=True)
    assert pairs(seating(event, 2)) == [(1, 3), (2, 4)]


def test_only_the_seating_that_was_looked_at_is_published():
    event = make_event(4)
    preview_game(event, 1, by=BY)
    seen = seating(event, 1)
    swap_teams(event, 1, seen.tables[1][0], seen.tables[2][0], by=BY)
    swapped = seating(event, 1)
    with pytest.raises(Refusal, match="has changed since"):
        publish_game(event, 1, by=BY, stamp=stamp_of(seen))
    assert play_next(event) == swapped != seen


def test_a_stand_in_plays_every_odd_game_and_is_not_ranked():
    event = make_event(3, odd="stand-in")
    opponents = [g[0] for _ in range(3) for g in play_next(event).tables.values() if 99 in g]
    assert sorted(opponents) == [1, 2, 3]
    assert [row.team for row in compute_standings(event).rows] == [1, 2, 3]


def test_the_medals_follow_the_final():
    event = make_event(6, game_count=1, has_final=True)
    play_next(event)
    withdraw(team(event, 2), by=BY)
    final = seat_next_game(event, by=BY)
    assert seating(event, 2).tables == {1: (1, 3), 2: (4, 5)}
    assert [table.plays_for for table in final.tables.all()] == ["gold", "bronze"]
    save(event, 2, 1, totals_sheet({1: 100, 3: 200}))
    save(event, 2, 2, totals_sheet({4: 8000, 5: 9000}))
    finalise(event, by=BY)
    medals = [(row.team, row.medal) for row in compute_standings(event).rows[:4]]
    assert medals == [(3, "gold"), (1, "silver"), (5, "bronze"), (4, None)]


def test_a_tie_for_the_last_seat_in_the_final_is_named_and_can_be_overruled():
    event = make_event(6, game_count=1, has_final=True)
    play(event, {1: 9000, 4: 5000}, {2: 9000, 5: 5000}, {3: 8000, 6: 1000})
    (warning,) = review_of(preview_game(event, 2, by=BY)).warnings
    assert warning.startswith("Teams 4 and 5 are level for a seat at the table for bronze")
    drawn = seating(event, 2).tables[2][1]
    swap_teams(event, 2, drawn, 9 - drawn, by=BY)
    publish_game(event, 2, by=BY)
    assert seating(event, 2).tables[2] == (3, 9 - drawn)


@pytest.mark.django_db(transaction=True)
def test_requests_at_the_same_moment_give_one_seating(monkeypatch):
    event, together = make_event(6), Barrier(2)
    # The backup comes just before the lock, so both requests are under way when one gets it.
    monkeypatch.setattr(service, "back_up_on", lambda occasion: together.wait(10))

    def race(request):
        def run(_):
            try:
                request(Event.objects.get(pk=event.pk))
            finally:
                connection.close()

        with ThreadPoolExecutor(2) as pool:
            list(pool.map(run, range(2)))

    race(lambda event: preview_game(event, 1, by=BY))
    race(lambda event: publish_game(event, 1, by=BY))
    race(lambda event: seat_next_game(event, by=BY))
    assert (Draw.objects.count(), Seat.objects.count()) == (2, 12)
    assert [entry.what for entry in event.log.all()[:3]] == [
        "Seated and published game 2",
        "Published game 1",
        "Drew a preview of game 1",
    ]
