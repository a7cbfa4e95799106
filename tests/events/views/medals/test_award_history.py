"""After a correction, Medals, Print, the report, the TV and the standings tell one story."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from events.services.hall.ceremony import hide_standings, reveal_medal, show_standings
from events.services.medals.medals import finalise, reopen
from events.services.medals.rulings import record_ruling, revoke_ruling, settle_tie
from events.services.printing.printing import certificate_status, compose, note_printed
from events.services.standings import standings as standings_module
from events.services.standings.standings import compute_standings, standings_of
from events.services.teams.attendance import withdraw
from events.services.teams.teams import NewTeam, correct_team
from scoring.sheet import Sheet
from tests.builders import BY, make_event, play, save, seat, soup, text_of, totals_sheet
from tests.forms import Form


@pytest.fixture
def event(db):
    """Final, with gold to team 1, silver to team 2 and bronze to team 3."""
    event = make_event(teams=6, game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000}, {5: 5000, 6: 4000})
    finalise(event, by=BY)
    return event


@pytest.fixture
def read(coordinator):
    def read(event, route, *arguments):
        return text_of(coordinator.get(reverse(route, args=[event.slug, *arguments])))

    return read


def press(coordinator, event, button, route="medals"):
    return Form.on(coordinator, reverse(route, args=[event.slug]), button)


def medals(event):
    event.refresh_from_db()
    return {row.team: row.medal for row in standings_of(event).rows if row.medal}


def states(event):
    return [str(each.state) for each in standings_of(event).judged_rulings]


def correct(event, table, totals, **finalising):
    reopen(event, why="Misread", by=BY)
    save(event, 1, table, totals_sheet(totals))
    finalise(event, by=BY, **finalising)


def no_show(*teams, missing):
    return Sheet(tuple(map(str, teams)), forfeits=frozenset(map(str, missing)))


AS_FIRST = {1: "gold", 2: "silver", 3: "bronze"}


@pytest.fixture
def standing(event):
    """Team 4 turned out to lead, and the coordinator ruled that the medals stand."""
    correct(event, 2, {3: 7000, 4: 9600}, medals_stand_because="They have gone home.")
    return event


def test_the_medals_still_stand_after_a_spelling_is_fixed(coordinator, read, standing):
    reopen(standing, why="A name", by=BY)
    correct_team(standing.teams.get(number=2), NewTeam("Kora Chen", "Dev Dale"), by=BY)
    assert "Your ruling that the medals stand still holds" in read(standing, "medals")
    press(coordinator, standing, "Finalise").send()
    assert (medals(standing), states(standing)) == (AS_FIRST, ["in force"])
    report = read(standing, "document-page", "medals")
    assert "ruled that the medals stand" in report
    assert "mended" not in report


def test_a_correction_far_from_the_podium_leaves_that_ruling_in_force(standing):
    correct(standing, 3, {5: 4000, 6: 5000})
    assert (medals(standing), states(standing)) == (AS_FIRST, ["in force"])


def test_that_ruling_is_superseded_when_the_results_change_again(coordinator, read, standing):
    reopen(standing, why="Misread", by=BY)
    save(standing, 1, 2, totals_sheet({3: 7000, 4: 9700}))
    assert "Superseded, because the results changed again" in read(standing, "medals")
    press(coordinator, standing, "Finalise with the new medals").send()
    assert medals(standing) == {4: "gold", 1: "silver", 2: "bronze"}
    for page in (read(standing, "document-page", "medals"), read(standing, "standings")):
        assert "Superseded, because the medals now follow the results: “The medals stand" in page
        assert "ruled that the medals stand" not in page
    reopen(standing, why="Misread", by=BY)
    save(standing, 1, 2, totals_sheet({3: 7000, 4: 6000}))
    assert states(standing) == ["superseded"]


def test_a_second_such_ruling_supersedes_the_first_and_can_be_taken_back(standing):
    correct(standing, 2, {3: 7000, 4: 9700}, medals_stand_because="Still gone.")
    assert (medals(standing), states(standing)) == (AS_FIRST, ["superseded", "in force"])
    reopen(standing, why="They came back", by=BY)
    revoke_ruling(standing.rulings.last(), by=BY)
    finalise(standing, by=BY)
    assert (medals(standing)[4], states(standing)) == ("gold", ["superseded", "taken back"])


def test_the_leader_without_a_medal_is_told_why(read, standing):
    reason = "Has no medal: a correction put it 1st, but the coordinator ruled that the medals"
    assert reason in read(standing, "standings")
    assert reason in read(standing, "document-page", "standings")
    assert "Keeps the gold: a correction put it 2nd" in read(standing, "medals")
    assert "The medal stands by ruling" in read(standing, "tv")
    assert "ruled that the medals stand" in read(standing, "event")
    assert "They have gone home." in standings_of(standing).rulings_of(4)[0]
    assert standings_of(standing).rulings_of(6) == []


def test_medals_cannot_stand_with_a_team_that_has_withdrawn(read, event):
    reopen(event, why="Not eligible", by=BY)
    withdraw(event.teams.get(number=1), by=BY)
    page = read(event, "medals")
    assert "Team 1 has withdrawn, so it cannot keep the gold." in page
    assert "Rule that the medals stand" not in page


def test_amending_and_amending_back_withdraws_no_valid_certificate(read, event):
    correct(event, 2, {3: 8500, 4: 6000})
    correct(event, 2, {3: 7000, 4: 6000})
    report = read(event, "document-page", "medals")
    assert "Any for the silver of team 3 and the bronze of team 2 are withdrawn." in report
    for page in (report, read(event, "medals"), read(event, "standings")):
        assert ": Team 3, Elsa Evans & Finn Frost: silver in place of bronze." in page
        assert ": Team 2, Cora Chen & Dev Dale: silver in place of bronze." in page
        assert "Net change: none." in page
    assert "as amended" not in read(event, "tv")
    status = certificate_status(event)
    assert ({each.team: each.award for each in status.valid}, status.to_replace) == (AS_FIRST, [])


def test_an_amendment_is_dated(read, event):
    correct(event, 2, {3: 8500, 4: 6000})
    event.awards.update(at=event.awards.last().at.replace(month=3, day=15, hour=12))
    event.version = "redated"
    event.save()
    assert "A correction changed the medals on March 15 at" in read(event, "standings")
    assert "The medals, as amended" in read(event, "tv")


@pytest.mark.parametrize("route", ["medals", "printing"])
def test_whose_certificates_to_replace_is_said_though_none_were_opened(read, event, route):
    correct(event, 2, {3: 7000, 4: 7500})
    take_back = "Elsa Evans and Finn Frost (team 3) are wrong: that team now has no medal."
    assert "Certificates to replace" in read(event, route)
    assert take_back in read(event, route)
    note_printed(event, compose(event, "certificates"))
    page = read(event, route)
    assert "Certificates to replace" not in page
    assert take_back in page.partition("Which certificates were to be replaced")[2]
    assert "Bronze: Gwen Gill (team 4)" in page


@pytest.mark.parametrize("standings_shown", [False, True])
def test_new_winners_are_face_down_after_a_ceremony(coordinator, event, standings_shown):
    def face_up():
        return len(soup(coordinator.get(reverse("tv", args=[event.slug]))).select(".face"))

    hide_standings(event, by=BY)
    for medal in ("bronze", "silver", "gold"):
        reveal_medal(event, medal, by=BY)
    if standings_shown:
        show_standings(event, by=BY)
    correct(event, 3, {5: 5100, 6: 4000})
    assert face_up() == 3
    correct(event, 2, {3: 7000, 4: 9600})
    assert face_up() == 0


def test_without_a_ceremony_new_medals_are_shown_at_once(event):
    correct(event, 2, {3: 7000, 4: 9600})
    assert not event.standings_hidden


def test_finalise_awards_no_medals_that_its_page_did_not_show(coordinator, db):
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    old_tab = press(coordinator, event, "Finalise")
    save(event, 1, 2, totals_sheet({3: 7000, 4: 9600}))
    assert "They are now: gold to team 4" in text_of(old_tab.send())
    assert medals(event) == {}
    press(coordinator, event, "Finalise").send()
    assert medals(event)[4] == "gold"


def test_an_old_page_for_the_ruling_awards_no_other_medals(coordinator, event):
    reopen(event, why="Misread", by=BY)
    save(event, 1, 2, totals_sheet({3: 7000, 4: 9600}))
    old_tab = press(coordinator, event, "Finalise", "medals-stand")
    finalise(event, by=BY)
    answer = old_tab.send(because="They have gone home.")
    assert "no longer those that the page showed" in text_of(answer)
    assert soup(answer).textarea.text.strip() == "They have gone home."


def test_a_ruling_on_a_tie_lapses_with_the_tie(read, db):
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 9000}, {3: 7000, 4: 6000})
    settle_tie(event, [2, 1], reason="Play-off", by=BY)
    assert states(event) == ["in force"]
    save(event, 1, 1, totals_sheet({1: 9500, 2: 9000}))
    finalise(event, by=BY)
    assert "Lapsed because that tie no longer exists." in read(event, "rulings")
    for page in (read(event, "document-page", "medals"), read(event, "standings")):
        assert "Lapsed, because that tie no longer exists: “Tie settled in the order" in page


def test_points_in_a_game_that_the_team_missed_are_without_effect(coordinator, read, db):
    event = make_event(game_count=1)
    seat(event, (1, 2), (3, 4))
    form = press(coordinator, event, "Record the ruling", "rulings")
    answer = text_of(form.send(reason="Late", team=1, game=1, points=-100))
    assert "Recorded. Without effect, because no result of team 1 counts in game 1 yet:" in answer
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    assert states(event) == ["in force"]
    save(event, 1, 1, no_show(1, 2, missing=[1]))
    assert "Without effect, because team 1 was a no-show in game 1:" in read(event, "standings")


@pytest.fixture
def with_final(db):
    event = make_event(game_count=2, has_final=True)
    play(event, {1: 16000, 3: 7000}, {2: 14000, 4: 6000})
    play(event, {1: 15000, 4: 7000}, {2: 13000, 3: 7000})
    final = seat(event, (1, 2), (3, 4))
    final.tables.filter(number=1).update(plays_for="gold")
    final.tables.filter(number=2).update(plays_for="bronze")
    save(event, 3, 1, totals_sheet({1: 10000, 2: 15000}))
    return event


def test_the_beaten_finalist_is_second_before_the_bronze_sheet_is_in(with_final):
    assert [row.team for row in standings_of(with_final).rows] == [2, 1, 3, 4]


def test_the_finals_score_is_the_reason_everywhere(read, with_final):
    event = with_final
    save(event, 3, 2, no_show(3, 4, missing=[3]))
    record_ruling(event, reason="Late", team=event.teams.get(number=4), game=3, points=-5, by=BY)
    call_command("finalize", event.slug, stdout=(printed := StringIO()))
    pages = [read(event, route) for route in ("medals", "tv", "standings")]
    pages += [read(event, "document-page", "medals"), printed.getvalue()]
    event.refresh_from_db()
    hide_standings(event, by=BY)
    for page in (*pages, read(event, "hall")):
        assert "Won the final 15,000 to 10,000" in page
        assert "Lost the final 10,000 to 15,000" in page
        assert "Won the game for bronze: its opponent was a no-show" in page
    assert "27,000" not in pages[0]
    assert states(event) == ["without effect"]


def test_a_team_that_only_had_a_bye_wins_no_medal_and_medals_says_so_first(read, db):
    event = make_event(5, game_count=2, ranking="wins")
    play(event, {1: 5000, 2: 3000}, {3: 4000, 4: 2000})
    play(event, {1: 5000, 4: 3000}, {3: 4000, 2: 3500}, byes=[5])
    told = "Team 5 played no game, so it is listed after the teams that did, and wins no medal."
    assert standings_of(event).rows[2].team == 5
    assert told in read(event, "medals")
    assert "Bronze Cora Chen & Dev Dale" in read(event, "medals")

    call_command("finalize", event.slug, stdout=(printed := StringIO()))
    assert medals(event) == {1: "gold", 3: "silver", 2: "bronze"}
    assert [row.team for row in standings_of(event).rows] == [1, 3, 2, 4, 5]
    assert told in printed.getvalue()
    assert told in read(event, "document-page", "medals")
    assert "Played no game, so wins no medal" in read(event, "standings")


def test_two_no_shows_at_one_table_share_no_bronze(read, db):
    event = make_event(game_count=1)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    save(event, 1, 2, no_show(3, 4, missing=[3, 4]))
    page = read(event, "medals")
    assert "Teams 3 and 4 played no game" in page
    assert "will share" not in page
    finalise(event, by=BY)
    assert medals(event) == {1: "gold", 2: "silver"}


def test_a_no_show_before_any_play_gives_nobody_a_place(read, db):
    event = make_event(5)
    seat(event, (1, 2), (3, 4), byes=[5])
    save(event, 1, 1, no_show(1, 2, missing=[2]))
    standings = standings_of(event)
    assert not standings.started
    assert {(row.place_text, row.record.points) for row in standings.rows} == {("–", 0)}
    assert "No-show in game 1" in read(event, "standings")
    assert "The podium appears here" in read(event, "medals")

    save(event, 1, 2, totals_sheet({3: 9000, 4: 8000}))
    found = {row.team: row.place_text for row in standings_of(event).rows}
    assert found == {3: "1", 1: "=2", 5: "=2", 4: "4", 2: "–"}
    assert "A bye or a walkover alone wins no medal." in read(event, "medals")


def test_screens_and_paper_write_a_shared_place_and_half_a_win_alike(coordinator, read, db):
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 9000}, {3: 7000, 4: 6000})
    tv = soup(coordinator.get(reverse("tv", args=[event.slug])))
    assert [cell.text for cell in tv.select("td.wins")] == ["½", "½", "1", "0"]
    assert [cell.text for cell in tv.select("td.place")] == ["=1", "=1", "3", "4"]
    assert "=1 1 Ada Archer" in read(event, "document-page", "standings")


def test_a_final_event_keeps_its_standings_whatever_the_ranking_becomes(event, monkeypatch):
    before = compute_standings(event).rows
    monkeypatch.setattr(standings_module, "rank_open_and_finalised", None)
    event.games.get().seats.update(total=5)
    assert compute_standings(event).rows == before


def test_print_leads_with_the_game_that_is_on(coordinator, db):
    event = make_event()
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    seat(event, (1, 3), (2, 4))
    seat(event, (1, 4), (2, 3))
    page = soup(coordinator.get(reverse("printing", args=[event.slug])))
    assert [each.text for each in page("h3")] == ["Game 2", "Game 1", "Game 3"]
    assert [link["href"][-6:] for link in page.select(".documents .btn-primary")] == ["game=2"]


@pytest.mark.parametrize(
    ("for_bronze", "told", "won"),
    [
        (totals_sheet({3: 900, 4: 950}), "the game for bronze decides gold and silver", (4, 3, 1)),
        (no_show(3, 4, missing=[3, 4]), "the medals go by the standings before it", (1, 2, 3)),
    ],
)
def test_a_final_that_nobody_came_to_is_explained(read, with_final, for_bronze, told, won):
    event = with_final
    save(event, 3, 1, no_show(1, 2, missing=[1, 2]))
    save(event, 3, 2, for_bronze, why="A short game")
    assert told in read(event, "medals")
    call_command("finalize", event.slug, stdout=(printed := StringIO()))
    assert medals(event) == dict(zip(won, ("gold", "silver", "bronze"), strict=True))
    assert told in printed.getvalue()
    assert told in read(event, "document-page", "medals")
    assert told in read(event, "standings")


def test_a_game_in_which_no_table_was_played_is_explained(read, db):
    event = make_event(3, game_count=2)
    play(event, {1: 9000, 2: 8000}, byes=[3])
    assert "No table was played" not in read(event, "medals")
    seat(event, (2, 3), byes=[1])
    save(event, 2, 1, no_show(2, 3, missing=[3]))
    told = "No table was played in game 2, so no bye or walkover there counts."
    assert told in read(event, "medals")


def test_an_old_tab_does_not_settle_a_tie_again(coordinator, db):
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 9000, 4: 8000})
    address = reverse("settle-tie", args=[event.slug, 1])
    first, old = (Form.on(coordinator, address, "Record this order") for _ in range(2))
    first.send(place_1=3, place_2=1, reason="A play-off")
    assert "No teams are level" in text_of(old.send(place_1=1, place_2=3, reason="A cut"))
    event.refresh_from_db()
    assert [row.team for row in standings_of(event).rows[:2]] == [3, 1]
