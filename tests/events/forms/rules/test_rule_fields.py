import pytest
from django.core.exceptions import ValidationError

from events.forms.rules.rule_fields import ByRoundField


@pytest.mark.parametrize(
    ("typed", "figures"),
    [
        ("500", 500),
        (" −100 ", -100),
        ("1,500", 1500),
        ("10,000", 10_000),
        ("50, 100", [50, 100]),
        ("1,2,3,4", [1, 2, 3, 4]),
        ("90,120,150,180", [90, 120, 150, 180]),
    ],
)
def test_figures_as_people_type_them(typed, figures):
    assert ByRoundField("Points").clean(typed) == figures


@pytest.mark.parametrize(
    "typed", ["", "12,500", "1,000, 2,000", "1,050,000", "1 500", "1.5", "²", "9" * 5000, "5\0"]
)
def test_a_figure_is_never_guessed(typed):
    with pytest.raises(ValidationError):
        ByRoundField("Points").clean(typed)
