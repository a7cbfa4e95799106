"""The preview warns only where something needs deciding, and still says how each row was read."""

import pytest
from django.urls import reverse

from tests.builders import make_event, soup

TEAMS = "Ida Ames & Jon Bell\nKay Cole & Leo Dunn\n"


def preview(client, pasted):
    path = reverse("import-teams", args=[make_event(teams=0).slug])
    return soup(client.post(path, {"pasted": pasted}))


def test_a_list_that_was_read_rightly_has_no_warning(coordinator):
    page = preview(
        coordinator,
        "Spring Hand and Foot Tournament\nPlayers\tStatus\nArcher, Ada & Ben\nCora & Dev Chen\n"
        "Aces: Ida Ames & Jon Bell\nJon Bell & Ida Ames\nMax Eng & Ned Fox\tCancelled\n"
        "Total: 4 teams",
    )
    assert page.select("#preview .note") == []
    assert len(page.select(".folded-notes li")) == 7
    first = [cell.text for cell in page.select("tbody tr:first-child td")]
    assert first == ["Ada Archer", "Ben Archer", "", "Archer, Ada & Ben"]


@pytest.mark.parametrize(
    ("pasted", "warning"),
    [
        (f"Max Eng & Ned Fox\nPlayers\n{TEAMS}", "“Max Eng & Ned Fox”, is above the headings"),
        (f"{TEAMS}\nMax Eng", "“Max Eng”, looks like a title"),
        (f"Players\n{TEAMS}Max Eng & Ned Fox (maybe)", "may not be just a name"),
        (f"Players\n{TEAMS}Max Eng & Ida Ames", "Ida Ames is the name of 2 players"),
        (f"Players\tStatus\n{TEAMS}Max Eng & Ned Fox\tPending", "The status “Pending”"),
    ],
)
def test_a_guess_is_a_warning(coordinator, pasted, warning):
    _, note = preview(coordinator, pasted).select("#preview .note-warning p")
    assert warning in note.text
