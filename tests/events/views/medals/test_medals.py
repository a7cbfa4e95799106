import pytest
from django.urls import reverse

from events.errors import Refusal
from events.services.medals.medals import finalise, reopen
from events.services.standings.standings import is_secret, standings_of
from events.services.teams.teams import NewTeam, correct_team
from tests.builders import BY, make_event, play, save, seat, soup, text_of, totals_sheet


@pytest.fixture
def event(db):
    event = make_event(teams=4, game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    return event


def post(client, event, route, *arguments, **data):
    back = {"Referer": "http://testserver" + reverse("medals", args=[event.slug])}
    path = reverse(route, args=[event.slug, *arguments])
    response = client.post(path, data, follow=True, headers=back)
    event.refresh_from_db()
    return text_of(response)


def medals(event):
    return {row.team: row.medal for row in standings_of(event).rows if row.medal}


def test_finalising_awards_the_medals_and_locks_the_event(coordinator, event):
    assert "Print the certificates" in post(coordinator, event, "finalise")
    assert medals(event) == {1: "gold", 2: "silver", 3: "bronze"}
    with pytest.raises(Refusal, match="reopen it"):
        save(event, 1, 1, totals_sheet({1: 1000, 2: 8000}))
    with pytest.raises(Refusal, match="reopen it"):
        correct_team(event.teams.first(), NewTeam("Someone", "Else"), by=BY)


def test_a_second_click_on_finalise_awards_nothing_more(coordinator, event):
    post(coordinator, event, "finalise")
    post(coordinator, event, "finalise")
    assert event.awards.count() == 1


def test_finalising_names_the_sheets_out_and_the_games_unplayed(coordinator):
    event = make_event(teams=4, game_count=2)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    page = post(coordinator, event, "finalise")
    assert "Game 1 is still waiting for table 2. Game 2 must be played first" in page
    assert not event.finalised


def test_an_event_that_runs_out_of_time_ends_after_the_games_played(coordinator):
    event = make_event(teams=3, game_count=3, has_final=True)
    play(event, {1: 9000, 2: 8000}, byes=[3])
    assert "Finalise the event" in post(coordinator, event, "end-early")
    post(coordinator, event, "finalise")
    assert medals(event) == {1: "gold", 2: "silver"}  # team 3 had only its bye


def test_a_tie_for_a_medal_is_shared_until_a_play_off_settles_it(coordinator):
    event = make_event(teams=4, game_count=1)
    play(event, {1: 9000, 2: 9000}, {3: 7000, 4: 6000})
    page = text_of(coordinator.get(reverse("medals", args=[event.slug])))
    assert "will share the gold" in page
    assert "there is no silver" in page

    twice = post(coordinator, event, "settle-tie", 1, place_1=2, place_2=2, reason="Play-off")
    assert "Name each of the teams that are level, once" in twice
    post(coordinator, event, "settle-tie", 1, place_1=2, place_2=1, reason="Play-off")
    post(coordinator, event, "finalise")
    assert medals(event) == {2: "gold", 1: "silver", 3: "bronze"}


def test_reopening_needs_a_reason(coordinator, event):
    finalise(event, by=BY)
    assert "Write the reason" in post(coordinator, event, "reopen", why=" ")
    assert event.finalised


@pytest.fixture
def corrected(coordinator, event):
    """After the ceremony, team 4 turns out to have beaten team 3."""
    finalise(event, by=BY)
    post(coordinator, event, "reopen", why="Sheet misread")
    save(event, 1, 2, totals_sheet({3: 7000, 4: 7600}))
    return event


def test_the_coordinator_alone_sees_who_would_gain_and_lose_a_medal(coordinator, corrected):
    page = text_of(coordinator.get(reverse("medals", args=[corrected.slug])))
    assert "from no medal to bronze" in page
    assert "from bronze to no medal" in page
    assert is_secret(corrected, standings_of(corrected))


def test_new_medals_are_marked_as_amended(coordinator, corrected):
    assert "Finalised and amended" in post(coordinator, corrected, "finalise")
    assert medals(corrected) == {1: "gold", 2: "silver", 4: "bronze"}


def test_the_coordinator_may_rule_that_the_medals_stand(coordinator, corrected):
    post(coordinator, corrected, "medals-stand", because="They have gone home.")
    standings = standings_of(corrected)
    assert medals(corrected) == {1: "gold", 2: "silver", 3: "bronze"}
    assert [row.team for row in standings.rows] == [1, 2, 4, 3]
    assert standings.rulings == ["The medals stand as first awarded. They have gone home."]
    assert not standings.award.amends


def test_finalising_by_mistake_can_be_taken_back(coordinator, event):
    finalise(event, by=BY)
    post(coordinator, event, "reopen", why="Too early", take_medals_back="on")
    assert medals(event) == {}
    assert not is_secret(event, standings_of(event))


def test_a_misspelt_medallist_is_led_to_reopen_and_back_to_finalise(coordinator, event):
    def link(route, words, *arguments):
        page = soup(coordinator.get(reverse(route, args=[event.slug, *arguments])))
        return (page.find("a", string=words) or {}).get("href")

    assert link("today", "finalise it again") is None
    finalise(event, by=BY)
    assert link("team-edit", "reopen it", 1) == reverse("reopen", args=[event.slug])
    reopen(event, by=BY, why="A name is misspelt.")
    assert link("medals", "Correct a name") == reverse("teams", args=[event.slug])
    assert link("today", "finalise it again") == reverse("medals", args=[event.slug])


def test_ending_early_says_how_to_play_on(coordinator):
    event = make_event(teams=2, game_count=3)
    play(event, {1: 9000, 2: 8000})
    assert "To play on after all, add a game" in post(coordinator, event, "end-early")
