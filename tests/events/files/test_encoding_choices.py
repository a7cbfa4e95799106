"""Unicode and Windows text is read by itself. Any other is shown as read, or asked about."""

import pytest

from events.errors import Refusal
from events.files.encoding_choices import EncodingNeeded, how_it_was_read, readings
from events.files.listing import Choices, read_listing
from events.files.roster_columns import RosterColumns
from tests.events.files.samples import players

NAMES = [
    "Inés Peña", "Noël O’Hara", "Zoë Hall", "Émile Côté", "Jürgen Weiß", "Ana Hernández",
    "ANDRÉ ROY", "Søren Ås", "Ángel Núñez", "François Roux", "Al D’Arcy", "Šárka Žák",
]  # fmt: skip


def file_with(name, encoding, remark=""):
    return f"P1,P2,Remark\r\nKim Gill,Dev Dale,{remark}\r\n{name},Ben Brook,\r\n".encode(encoding)


def note_on(data):
    try:
        listing = read_listing(data, RosterColumns())
    except EncodingNeeded as refusal:
        return str(refusal)
    return how_it_was_read(listing.accented, listing.encoding)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("remark", ["", "paid—cash", "€10 • veg"])
def test_unicode_and_windows_need_no_choice(encoding, remark):
    for name in NAMES:
        data = file_with(name, encoding, remark)
        assert players(data)[1] == (name, "Ben Brook")
        assert (f"letters: “{name}”" in note_on(data)) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "mac_roman") for name in NAMES[:-1]),
        *((name, "cp850") for name in NAMES[:-1] if "’" not in name),
        ("Łukasz Dvořák", "cp1250"),
        ("Иван Петров", "cp1251"),
        ("Γιώργος Παππάς", "cp1253"),
    ],
)
def test_other_encodings_are_never_misread_in_silence(name, encoding):
    data = file_with(name, encoding)
    assert "is not Unicode" in note_on(data)
    assert name in dict(readings(data, [name.encode(encoding)])).values()
    assert players(data, Choices(encoding=encoding))[1][0] == name


def test_two_files_joined_in_different_encodings_are_pointed_out():
    data = file_with("Inés Peña", "utf-8") + "Chloé Roux,Eve Ellis,".encode("cp1252")
    assert "is not Unicode" in note_on(data)


@pytest.mark.parametrize("chosen", ["Mac", "mac-roman", "macintosh"])
def test_an_encoding_by_any_of_its_names(chosen):
    assert players(file_with("Zoë Hall", "mac_roman"), Choices(encoding=chosen))[1][0] == "Zoë Hall"


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ("klingon", "no encoding “klingon”. The usual ones are cp1252"),
        ("hex", "no encoding “hex”"),
        ("a\0", "no encoding"),
        ("utf-8", "not in the encoding utf-8"),
    ],
)
def test_an_encoding_that_cannot_be_used(chosen, cause):
    with pytest.raises(Refusal, match=cause):
        players(file_with("Zoë Hall", "cp1252"), Choices(encoding=chosen))
