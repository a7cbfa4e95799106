from django.urls import reverse

from events.services.people.entering import team_people
from events.services.teams.teams import NewTeam, register_team
from events.services.teams.waiting_players import add_waiting_player
from tests.builders import BY, make_event, soup, text_of
from tests.forms import Form

NAMES = ["Una Vale", "Vic Wren", "<b>Wyn</b> Yale"]


def page_with_waiting(teams=0):
    event = make_event(teams=teams)
    players = [add_waiting_player(event, name, by=BY) for name in NAMES]
    return event, reverse("waiting", args=[event.slug]), players


def test_they_are_named_on_the_teams_page_and_before_seating(coordinator):
    event, _, _ = page_with_waiting(teams=4)
    for route in ("teams", "seat-next"):
        page = text_of(coordinator.get(reverse(route, args=[event.slug])))
        assert "Una Vale, Vic Wren and <b>Wyn</b> Yale have no partner" in page


def test_adding_a_namesake_removing_and_bringing_back(coordinator):
    event, path, _ = page_with_waiting()
    added = Form.on(coordinator, path, "Add player").send(name="una vale")
    assert "una vale is also in this list" in text_of(added)
    Form.on(coordinator, path, "Remove Vic Wren").send()
    assert event.waiting_players.count() == 3
    Form.on(coordinator, path, "Bring back Vic Wren").send()
    assert event.waiting_players.count() == 4


def test_somebody_who_was_also_typed_into_a_team_is_marked(coordinator):
    event, path, _ = page_with_waiting()
    register_team(event, NewTeam("una vale", "Zed Ames"), by=BY)
    assert "Una Vale same name in team 1" in text_of(coordinator.get(path))


def test_undoing_the_draw_leaves_a_pair_that_was_made_by_hand(coordinator):
    event, path, (una, _, _) = page_with_waiting()
    Form.on(coordinator, f"{path}{una.pk}/", "Make the team").send(name="Zed Ames")
    drawn = Form.on(coordinator, path, "Draw partners").send()
    assert event.teams.count() == 2
    Form.within(drawn, "Undo the draw").send()
    assert (event.teams.get().title, event.waiting_players.count()) == ("Una Vale & Zed Ames", 2)


def test_an_old_tab_cannot_pair_somebody_twice(coordinator):
    event, path, (una, vic, wyn) = page_with_waiting()
    tabs = [Form.on(coordinator, f"{path}{each.pk}/", "Make the team") for each in (una, vic, wyn)]
    both = tabs[0].send(waiting=vic.pk, name="Zed Ames")
    assert "not both" in text_of(both)
    assert soup(both).select_one("#id_name")["value"] == "Zed Ames"
    tabs[0].send(waiting=vic.pk)
    assert "no longer waiting" in text_of(tabs[1].send(waiting=wyn.pk))
    assert "no longer waiting" in text_of(tabs[2].send(waiting=vic.pk))
    assert event.teams.get().players == ("Una Vale", "Vic Wren")


def test_any_team_with_no_seat_can_be_split(coordinator):
    event = make_event(teams=1)
    answer = Form.on(coordinator, reverse("team-edit", args=[event.slug, 1]), "Split").send()
    assert "Ada Archer and Ben Brook wait for partners." in text_of(answer)
    assert (event.teams.count(), event.waiting_players.count()) == (0, 2)


def test_a_stored_person_can_be_chosen_once(coordinator):
    event, path, (una, _, _) = page_with_waiting()
    ada, ben = team_people(make_event(teams=1, name="Last year").teams.get())
    for _ in range(2):
        answer = Form.on(coordinator, path, "Add player").send(name=ada.name, person=ada.pk)
    assert "Ada Archer is already waiting" in text_of(answer)
    assert event.waiting_players.filter(person=ada).count() == 1
    Form.on(coordinator, f"{path}{una.pk}/", "Make the team").send(name=ben.name, person=ben.pk)
    assert team_people(event.teams.get()) == [una.person, ben]
