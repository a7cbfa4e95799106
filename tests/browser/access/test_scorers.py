from playwright.sync_api import expect

from tests.browser.checks import violations
from tests.builders import make_event

# Posts the button's form, as a first press whose answer the second press cuts off.
FIRST_PRESS = """async (button) => {
    const body = new URLSearchParams(new FormData(button.form));
    const answer = await fetch(button.formAction, { method: "POST", body });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    return page.querySelector("#link").textContent;
}"""


def test_a_link_lost_to_a_second_press_is_made_again(open_page):
    make_event()
    page, scorer = open_page(signed_in=True), open_page()
    page.goto("/e/spring-open/run/scorers/")
    page.get_by_label("Their name").fill("Sam")
    links = []
    for button in ("Make their link", "New link"):
        links.append(page.get_by_role("button", name=button).evaluate(FIRST_PRESS))
        page.get_by_role("button", name=button).click()
        expect(page.get_by_text("That was already done")).to_be_visible()
        expect(page.get_by_text("Not opened yet: the link for Sam")).to_be_in_viewport()
    assert violations(page) == []

    page.get_by_role("button", name="New link").click()
    expect(page.locator("main")).to_contain_text("Their earlier link no longer works.")
    for link in links:
        scorer.goto(link[link.index("/sign-in/") :])
        expect(scorer.get_by_role("heading", name="This link no longer works")).to_be_visible()
    link = page.locator("#link").inner_text()
    scorer.goto(link[link.index("/sign-in/") :])
    page.reload()
    expect(page.get_by_role("button", name="New link")).to_have_count(1)
    expect(page.get_by_text("Not opened yet")).to_have_count(0)
