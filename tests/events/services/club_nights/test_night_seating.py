import json
from collections import Counter
from datetime import date

import pytest
from django.core.management import CommandError, call_command

from events.errors import Refusal
from events.models import Event, Person
from events.pairing.partners import Night, draw_night
from events.services.club_nights.reseating import seat_again, seat_latecomers, swap_people
from events.services.club_nights.review import table_plan
from events.services.club_nights.sides import night_seating_of, table_by_person
from events.services.club_nights.who_came import untick
from events.services.seasons.seasons import create_season
from events.services.seating.publishing import SheetsOut, preview_game, publish_game, seat_next_game
from events.services.seating.review import review_of
from events.services.seating.schedule import bring_back_game, drop_game
from events.services.teams.attendance import fix_table
from rules import load_rules
from tests.builders import BY, player
from tests.club import arrive, hand_in, make_night, play_night, seat_night
from tests.house import variant

pytestmark = pytest.mark.django_db


def seated(event, number=1):
    return night_seating_of(event.games.get(number=number))


def pairs(seating):
    return {frozenset(side) for sides in seating.tables.values() for side in sides}


def go_home(event, number):
    untick(event, event.teams.get(number=number).person_1, by=BY)


def test_the_seat_command_names_sides_and_who_sits_out(capsys):
    call_command("seat", make_night(5).slug, "--json")
    printed = capsys.readouterr()
    game = json.loads(printed.out)
    (table,) = game["tables"]
    assert (table["teams"], game["bye"], len(game["sitting_out"])) == ([6, 7], [], 1)
    names = [*table["players"][0], *table["players"][1], *game["sitting_out"]]
    assert sorted(names) == [player(n) for n in range(5)]
    assert "one sits out in turn" in printed.err


def test_create_event_gives_a_club_night_its_own_defaults_and_the_seasons_rules():
    create_season(name="Year", slug="year", rules=load_rules("six-deck"))
    call_command("create_event", "one", "--partners", "rotating", "--season", "year")
    night = Event.objects.get()
    assert (night.odd, night.movement, night.season.slug) == ("three", "random", "year")
    assert night.rules == load_rules("six-deck")


@pytest.mark.parametrize("option", ["--movement=swiss", "--movement=round-robin", "--odd=stand-in"])
def test_what_needs_fixed_teams_is_refused(option):
    with pytest.raises(CommandError, match="needs fixed teams"):
        call_command("create_event", "one", "--partners=rotating", option)


def test_three_people_are_too_few():
    with pytest.raises(Refusal, match="3 people are here, and a game needs four"):
        seat_next_game(make_night(3), by=BY)


@pytest.mark.parametrize("decks", [7, 0])
@pytest.mark.parametrize("odd", ["three", "bye"])
def test_the_plan_that_the_page_gives_is_what_is_drawn(decks, odd):
    night = make_night(0, rules=variant(f"decks.three_teams = {decks}"), odd=odd)
    threes = bool(night.rules.decks.three_teams)
    for count in range(4, 18):
        drawn = draw_night(Night(tuple(range(1, count + 1)), 0, odd == "bye", threes))
        sizes = Counter(sum(map(len, sides)) for sides in drawn.tables.values())
        plan = table_plan(night, count)
        assert plan.startswith(f"{sizes[4]} table") == bool(sizes[4])
        assert ("three pairs" in plan, "three singles" in plan) == (sizes[6] > 0, sizes[3] > 0)
        assert (f"{len(drawn.sitting_out)} sitting out" in plan) == bool(drawn.sitting_out)


def test_people_come_late_and_go_home_and_no_partner_is_repeated():
    night = make_night(8)
    seat_next_game(night, by=BY)
    late = arrive(night, "Zoe Young", "Yan Xu")
    go_home(night, 2)
    seat_next_game(night, by=BY)
    assert set(table_by_person(seated(night, 2))) == {1, *range(3, 9), *(t.number for t in late)}
    assert not pairs(seated(night, 1)) & pairs(seated(night, 2))


def test_winners_move_up_waits_for_the_sheets_and_follows_them():
    night = make_night(12, movement="progressive")
    game = seat_night(night, [(1, 2), (3, 4)], [(5, 6), (7, 8)], [(9, 10), (11, 12)])
    with pytest.raises(SheetsOut, match="goes by who won"):
        seat_next_game(night, by=BY)
    for table in (1, 2, 3):
        hand_in(game, table, 9000, 8000)
    seat_next_game(night, by=BY)
    at = table_by_person(seated(night, 2))
    assert [at[winner] for winner in (5, 6, 9, 10)] == [1, 1, 2, 2]


def test_a_season_shares_turns_out_and_remembers_who_cannot_move():
    season = create_season(name="Year", rules=load_rules("senior-games"))
    people = [Person.objects.create(name=player(n)) for n in range(5)]
    rested = []
    for week in range(1, 6):
        night = make_night(people, season=season, game_count=1, date=date(2026, 1, week))
        if week == 1:
            fix_table(night.teams.get(number=2), 3, by=BY)
        rested += night_seating_of(seat_next_game(night, by=BY)).sitting_out
    assert sorted(rested) == [1, 2, 3, 4, 5]
    assert night.teams.get(number=2).fixed_table == 3


def test_a_preview_says_who_came_or_left_and_must_be_drawn_again():
    night = make_night(8)
    game = preview_game(night, 1, by=BY)
    arrive(night, "Zoe Young")
    go_home(night, 1)
    told = "Ada Archer left and Zoe Young arrived after this seating was drawn."
    assert review_of(game).outdated == told
    with pytest.raises(Refusal, match="Draw it again"):
        publish_game(night, 1, by=BY, as_it_is=True)


def test_a_swap_changes_partners_and_a_repeat_is_pointed_out():
    night = make_night(9)
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    game = seat_night(night, [(1, 3), (2, 4)], [(5, 6), (7, 8)], sitting_out=[9])
    assert swap_people(night, 2, 3, 2, by=BY) == [1]
    assert "tonight: Ada Archer & Ben Brook and Cora Chen" in review_of(game).warnings[0]
    assert swap_people(night, 2, 9, 5, by=BY) == [2]
    assert seated(night, 2).sitting_out == (5,)
    assert frozenset((9, 6)) in pairs(seated(night, 2))


@pytest.mark.parametrize(
    ("one", "other", "why"),
    [(1, 2, "are partners"), (1, 1, "Choose two"), (1, 99, "Choose two"), (1, 5, "at table 2")],
)
def test_a_swap_that_cannot_be_made_changes_nothing(one, other, why):
    night = make_night(8)
    hand_in(seat_night(night, [(1, 2), (3, 4)], [(5, 6), (7, 8)]), 2, 9000, 8000)
    before = seated(night)
    with pytest.raises(Refusal, match=why):
        swap_people(night, 1, one, other, by=BY)
    assert seated(night) == before


def test_a_latecomer_takes_the_seat_of_someone_who_left():
    night = make_night(4)
    seat_night(night, [(1, 2), (3, 4)])
    (late,) = arrive(night, "Zoe Young")
    go_home(night, 4)
    swap_people(night, 1, 4, late.number, by=BY)
    assert seated(night).tables == {1: ((1, 2), (3, late.number))}


def test_latecomers_open_a_table_with_whoever_sat_out_and_nobody_else_moves():
    night = make_night(5)
    seat_night(night, [(1, 2), (3, 4)], sitting_out=[5])
    with pytest.raises(Refusal, match="needs four"):
        seat_latecomers(night, 1, by=BY)
    arrive(night, "Zoe Young", "Yan Xu", "Wes Vale")
    assert seat_latecomers(night, 1, by=BY) == [2]
    now = seated(night)
    assert (now.tables[1], now.sitting_out) == (((1, 2), (3, 4)), ())
    assert len(table_by_person(now)) == 8


def test_seating_again_never_gives_a_sides_number_to_other_people():
    night = make_night(8)
    before = {
        seat.team.number: seat.team.players for seat in seat_next_game(night, by=BY).seats.all()
    }
    arrive(night, "Zoe Young", "Yan Xu")
    seat_again(night, 1, by=BY)
    game = night.games.get(published=True)
    after = {seat.team.number: seat.team.players for seat in game.seats.all()}
    assert len(after) == 5
    assert all(before.get(number, players) == players for number, players in after.items())
    hand_in(game, game.tables.first().number, *[9000] * game.tables.first().seats.count())
    with pytest.raises(Refusal, match="cannot be seated again"):
        seat_again(night, 1, by=BY)


def test_a_dropped_game_comes_back_as_it_was():
    night = make_night(8, game_count=2)
    seat_next_game(night, by=BY)
    before = night_seating_of(seat_next_game(night, by=BY))
    drop_game(night, 2, by=BY)
    assert night_seating_of(game := bring_back_game(night, 2, by=BY)) == before
    assert game.published


def test_namesakes_are_pointed_out():
    game = preview_game(make_night(["Ann Lee", "Bob Ray", "Ann Lee", "Cy Fox"]), 1, by=BY)
    assert "More than one person here is called Ann Lee" in review_of(game).warnings[0]
