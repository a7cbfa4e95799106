import pytest

from events.figures import read_figure


@pytest.mark.parametrize(
    ("figure", "texts"),
    [
        (1500, ["1500", " +1,500 ", "1 500", "1\u202f500", "1.500", "1'500", "１５００"]),
        (1500, ["1500.0", "1,500.00", "1.500,00", "1500.", "\u200e1500"]),
        (-45, ["-45", "−45", "– 45", "45-", "(45)"]),
        (1_000_000, ["1,000,000"]),
        (7, ["007"]),
    ],
)
def test_every_way_of_typing_a_number(figure, texts):
    assert [read_figure(text) for text in texts] == [figure] * len(texts)


@pytest.mark.parametrize(
    "text", ["", "4o", "1,50", "12.5", "15 00", "1,500.000", "--5", "(-5)", "1_000", "nan", "1e3"]
)
def test_what_is_not_a_whole_number(text):
    with pytest.raises(ValueError, match="not a whole number"):
        read_figure(text)


def test_a_huge_number():
    with pytest.raises(ValueError, match="too large"):
        read_figure("9" * 30)
