import pytest
from django.forms import ValidationError

from events.forms.scoresheets.boxes import CountBox, FigureBox, PenaltyBox
from rules.schema import Bonus, Line

BOOK = Line(label="Clean books", points=500, book="clean")
CAUGHT = Line(label="Red threes caught", points=-100)
SMALL = Line(label="Black threes caught", points=-5)
OUT = Line(label="Went out", points=[100, 200], kind="yes-no")
THREES = Line(
    label="Red threes",
    points=100,
    bonus=Bonus(at=7, points=300),
    only_if="has-books",
    otherwise=-100,
)


@pytest.mark.parametrize("text", ["1,500", "1 500", " 1500 ", "1.500", "１５００", "1500\0"])
def test_a_figure_is_read_however_it_is_grouped(text):
    assert FigureBox().clean(text) == 1500


@pytest.mark.parametrize("text", ["", " ", "-", "—", None])
def test_a_dash_is_a_blank(text):
    assert FigureBox().clean(text) is None


@pytest.mark.parametrize(
    ("text", "words"),
    [("4o", "“4o” is not a whole"), ("1,5", "not a whole"), ("10000000", "too large")],
)
def test_what_is_no_figure_is_refused_by_name(text, words):
    with pytest.raises(ValidationError, match=words):
        FigureBox().clean(text)


@pytest.mark.parametrize("text", ["45", "-45", "−45", "(45)"])
def test_cards_left_are_a_penalty_with_or_without_a_minus(text):
    assert PenaltyBox().clean(text) == 45


@pytest.mark.parametrize(
    ("line", "text", "count"),
    [
        (BOOK, "2", 2),
        (BOOK, "1000", 2),
        (BOOK, "1,500", 3),
        (BOOK, "22", 22),
        (CAUGHT, "-2", 2),
        (CAUGHT, "200", 2),
        (CAUGHT, "-200", 2),
        (SMALL, "5", 5),
        (SMALL, "-15", 3),
        (OUT, "200", 1),
        (OUT, "Y", 1),
        (OUT, "no", 0),
        (THREES, "600", 6),
        (THREES, "1000", 7),
        (THREES, "-300", 3),
    ],
)
def test_points_are_read_as_the_count_that_makes_them(line, text, count):
    assert CountBox(line, 2).clean(text) == count


@pytest.mark.parametrize(
    ("line", "text"), [(BOOK, "700"), (BOOK, "-1"), (BOOK, "-500"), (CAUGHT, "150"), (OUT, "100")]
)
def test_points_that_no_count_makes_are_questioned(line, text):
    with pytest.raises(ValidationError):
        CountBox(line, 2).clean(text)
