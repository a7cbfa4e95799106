import pytest

from events.forms.seating.options import SeatingOptionsForm


def options(skipped):
    return SeatingOptionsForm({"movement": "swiss", "odd": "bye", "skipped_tables": skipped})


@pytest.mark.parametrize(
    ("typed", "tables"),
    [("", []), ("13, 4 4", [4, 13]), ("4 and 13", [4, 13]), ("2; 5 – 7", [2, 5, 6, 7])],
)
def test_tables_to_leave_out_are_read_as_people_write_them(typed, tables):
    form = options(typed)
    assert form.is_valid()
    assert form.cleaned_data["skipped_tables"] == tables


@pytest.mark.parametrize("typed", ["0", "-3", "four", "7-5", "1.5", "²", "9" * 50, "1-9999", "4\0"])
def test_anything_else_is_refused(typed):
    assert list(options(typed).errors) == ["skipped_tables"]
