"""A scorer who checks a reading against the paper."""

from playwright.sync_api import expect

from events.forms.scoresheets.sheet import sheet_data

PATIENCE = 60_000


def sees(page, words):
    expect(page.get_by_text(words).first).to_be_visible(timeout=PATIENCE)


def accept_reading(page, table, paper):
    """By Enter alone, retyping only a box that is asked about and differs from the paper."""
    expect(page.locator("h1")).to_have_text(f"Game 1, table {table}", timeout=PATIENCE)
    written, done = sheet_data(paper), []
    while True:
        page.locator("#sheet :focus").wait_for()
        if (name := page.locator(":focus").get_attribute("id")) != "save":
            if page.input_value(f"#{name}") != written.get(name, ""):
                page.keyboard.press("Backspace")
                page.keyboard.type(written.get(name, ""))
            done.append(name)
        page.keyboard.press("Enter")
        saved = page.get_by_text(f"Table {table} is saved")
        moved = page.locator(f".box:focus:not(#{name})")
        expect(saved.or_(moved).first).to_be_visible(timeout=PATIENCE)
        if saved.count():
            return done
