import pytest

from events.models import Season
from tests.events.management.test_event_commands import refusal, run

pytestmark = pytest.mark.django_db


def test_create_season_has_the_documented_defaults():
    run("create_season", "club")
    run("create_season", "cup", "--ranking=wins", "--minimum-games=6", "--best=4", "--name=The Cup")
    settings = Season.objects.order_by("slug").values_list(
        "name", "ranking", "minimum_games", "best_events"
    )
    assert list(settings) == [("club", "average", 1, None), ("The Cup", "wins", 6, 4)]
    assert Season.objects.get(slug="club").rules.lines["wild"].points == 1500


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["club"], "already a season called club"),
        (["a b"], "as in a-b"),
        ([""], "Give the season a short name"),
        (["x", "--best=0"], "best nights can count, not 0"),
        (["x", "--minimum-games=-1"], "games, not -1"),
        (["x", "--name", "n" * 101], "Name: "),
    ],
)
def test_a_season_that_cannot_be_made_is_refused_with_the_cause(arguments, said):
    run("create_season", "club")
    assert said in refusal("create_season", *arguments)
    assert Season.objects.count() == 1
