from django.urls import reverse
from playwright.sync_api import expect

from events.models import Person
from events.services.teams.teams import NewTeam, register_team
from tests.browser.checks import LAPTOP
from tests.browser.test_coordinator_pages import faults_on
from tests.builders import BY, make_event


def last_year(*teams):
    event = make_event(teams=0, name="Autumn Cup")
    return [register_team(event, NewTeam(*team), by=BY) for team in teams]


def test_a_few_letters_offer_stored_people_and_can_be_ignored(open_page):
    _, second = last_year(("Ann Lee", "Bob Ray"), ("Ann Lee", "<b>Cy</b> Fox"))
    event, page = make_event(teams=0), open_page(signed_in=True)
    page.goto(reverse("teams", args=[event.slug]))
    page.keyboard.type("lee")
    expect(page.get_by_role("option")).to_have_count(2)
    assert faults_on(page) == []
    page.set_viewport_size(LAPTOP)
    page.get_by_role("option", name="with <b>Cy</b> Fox").click()
    page.keyboard.type("\nfox")
    expect(page.get_by_role("option")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.type("\n\n")
    expect(page.get_by_text("Added team 1: Ann Lee & <b>Cy</b> Fox")).to_be_visible()
    team = event.teams.get()
    assert (team.person_1, team.person_2) == (second.person_1, second.person_2)

    # A choice that is typed over is dropped, and Enter takes no offer that was not marked.
    page.keyboard.type("ann")
    page.get_by_role("option", name="Ann Lee").click()
    page.keyboard.type("ds\nBob Ray")
    expect(page.get_by_role("option", name="Bob Ray")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Added team 2: Ann Leeds & Bob Ray")).to_be_visible()
    assert Person.objects.count() == 6


def test_two_records_are_found_merged_and_separated(open_page):
    last_year(("Bob Ray", "Ann Lee"))
    last_year(("Robert Ray", "Cy Fox"))
    page, faults = open_page(signed_in=True), []
    page.get_by_role("link", name="People").click()
    faults += faults_on(page)
    page.get_by_role("link", name="Listed twice?").click()
    faults += faults_on(page)
    page.get_by_role("button", name="One person, called Robert Ray").click()
    page.get_by_role("navigation").get_by_role("link", name="People").click()
    page.get_by_role("link", name="Robert Ray Autumn").click()
    page.get_by_label("Phone").fill("555-0142")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="2 events")).to_be_visible()
    faults += faults_on(page)
    page.get_by_role("button", name="Undo this merge").click()
    expect(page.get_by_role("heading", name="1 event")).to_be_visible()
    page.get_by_role("link", name="Merge with another record").click()
    expect(page.get_by_role("button", name="One person, called Bob Ray")).to_be_visible()
    assert faults + faults_on(page) == []
