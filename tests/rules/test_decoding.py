import pytest

from rules.decoding import decode_text

SYMBOLS = ["−400", "€10", "1\u202f500", "✓,✓,✓,✓", "½", "♥♠", "É", "Łucja Żak", "李明", "😀", "דוד"]
FILES = ["{}", "a,b\nAnn Lee,{}\n", 'name = "{}"\nextends = "six-deck"\n', "1,1,,1,{}\n1,1,,2,400"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_short_unicode_files_of_figures_and_symbols_read_as_written(encoding):
    texts = [file.format(symbol) for file in FILES for symbol in SYMBOLS]
    assert [decode_text(text.encode(encoding)).text for text in texts] == texts


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Bob Ray\tSøren Åberg\r", "mac_roman"), ("Ñu É;Ann\xa0Lee\r\n", "cp437")],
)
def test_a_mac_or_dos_file_is_not_taken_for_unicode(text, encoding):
    decoded = decode_text(text.encode(encoding))
    assert decoded is None or decoded.encoding == "cp1252"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("£5 €5 ½;Ann Lee\r", "cp1252"),
        ("“Bud” Ray,£5 €5 ½", "utf-16-le"),
        (
            "player_1,player_2\n" + "Αλέξανδρος Παπαδόπουλος,Κωνσταντίνα Δημητρίου\n" * 99,
            "utf-16-be",
        ),
    ],
    ids=["windows", "unmarked", "unmarked-greek"],
)
def test_files_with_no_mark_read_as_written(text, encoding):
    assert decode_text(text.encode(encoding)).text == text
