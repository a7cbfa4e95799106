from hypothesis import given
from hypothesis import strategies as st
from nameparser import Parser

from events.surnames import around_surname
from events.templatetags.printing import surname_in_bold
from tests.builders import player


@given(st.text(max_size=40))
def test_no_letter_of_any_name_is_lost(name):
    assert "".join(around_surname(name)) == name


def test_ordinary_names_are_not_parsed(monkeypatch):
    monkeypatch.setattr(Parser, "parse", None)
    around_surname.cache_clear()
    names = ["Cora Whitlock", "CORA WHITLOCK", "Mary Ellen O'Neil", "Zoë Núñez", player(0)]
    assert [around_surname(name)[1] for name in names] == [name.split()[-1] for name in names]


def test_paper_sets_the_surname_in_bold_but_never_cuts_a_right_to_left_name():
    assert surname_in_bold("Lee Van Lee, M.D.") == "Lee <b>Van Lee</b>, M.D."
    assert surname_in_bold("דוד לוי") == "דוד לוי"
    assert surname_in_bold("<i> (عمر عزيز)") == "&lt;i&gt; (عمر عزيز)"
