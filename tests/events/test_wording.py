import pytest

from events.wording import counted, figure, folded, listed, numbered, ordinal, split_name, tidy


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Ann Lee", ("Lee", "Ann")),
        ("Lee, Ann Marie", ("Lee", "Ann Marie")),
        ("Bob Ray, Jr.", ("Ray", "Bob Jr.")),
        ("Cher", ("Cher", "")),
        ("Mary Van Dyke", ("Van Dyke", "Mary")),
        ("MARY VAN DYKE", ("VAN DYKE", "MARY")),
        ("José De La Cruz", ("De La Cruz", "José")),
        ("Robert Lee, M.D.", ("Lee", "Robert M.D.")),
        ("Ida Moss PhD", ("Moss", "Ida PhD")),
        ("Tom Reed 3rd", ("Reed", "Tom 3rd")),
        ("Pat Quinn (captain)", ("Quinn", "Pat (captain)")),
        ("Ann Lee - captain", ("Lee", "Ann - captain")),
        ("Mary Van Dyke – new player", ("Van Dyke", "Mary – new player")),
        ("Lee, Ann - captain", ("Lee", "Ann - captain")),
        ("Ann Lee [sub]", ("Lee", "Ann [sub]")),
        ("Ann Lee, Captain", ("Lee", "Ann Captain")),
        ("Ann Lee / captain", ("Lee", "Ann / captain")),
        ("Ann Lee -captain", ("Lee", "Ann -captain")),
        ("Ann Lee *", ("Lee", "Ann *")),
        ('Mary Ann "Polly" Smith', ("Smith", 'Mary Ann "Polly"')),
        ("Mary - Ann Smith", ("Smith", "Mary - Ann")),
        ("Ann Lee-Ray", ("Lee-Ray", "Ann")),
        ("Mary Ann Smith", ("Smith", "Mary Ann")),
        ("Min Na", ("Na", "Min")),
        ("Van Nguyen", ("Nguyen", "Van")),
        ("דוד לוי", ("לוי", "דוד")),
        ("Omar Aziz (عمر عزيز)", ("Aziz", "Omar (عمر عزيز)")),
        ("", ("", "")),
    ],
)
def test_the_surname_is_found_however_the_name_is_written(name, parts):
    assert split_name(name) == parts


def test_tidying_gives_one_composed_line():
    assert tidy(" Zoe\u0308\x00\n\u00a0Lee ") == "Zoë Lee"


def test_folding_ignores_case_accents_and_strokes():
    assert folded("ŁUKASZ Núñez Đặng O’Brien") == "lukasz nunez dang o'brien"


def test_figures_and_lists_read_as_people_write_them():
    assert [figure(-1500), counted(1, "team"), counted(2000, "team")] == (
        ["−1,500", "1 team", "2,000 teams"]
    )
    assert [numbered("table", [4]), numbered("table", [3, 7, 11])] == (
        ["table 4", "tables 3, 7 and 11"]
    )
    assert listed(range(1, 10), most=3) == "1, 2 and 7 more"
    assert [ordinal(n) for n in (1, 2, 3, 4, 11, 22, 113)] == (
        ["1st", "2nd", "3rd", "4th", "11th", "22nd", "113th"]
    )
