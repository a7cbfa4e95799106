import pytest

from scoring.qualifiers import mark_qualifiers


@pytest.mark.parametrize(
    ("places", "count", "alternates", "marks"),
    [
        ([1, 2, 3, 4, 5], 2, 2, "qqaa"),
        ([1, 2, 3], 0, 2, ""),
        ([1, 2, 3], 8, 2, "qqq"),
        ([1, 1, 3, 4], 2, 0, "qq"),  # a tie above the line
        ([1, 2, 2, 4, 5], 2, 2, "qlla"),  # across it: the loser is the first alternate
        ([1, 1, 1, 4], 2, 0, "lll"),
        ([1, 2, 3, 3, 5], 1, 2, "qaaa"),  # level alternates are all listed
        ([2, 4, 5], 2, 1, "qqa"),  # places pass down over teams that may not qualify
    ],
)
def test_the_top_teams_qualify_and_level_teams_share_a_mark(places, count, alternates, marks):
    found = mark_qualifiers(enumerate(places, start=11), count, alternates)
    assert "".join(mark[0] for mark in found.values()) == marks
    assert list(found) == list(range(11, 11 + len(marks)))
