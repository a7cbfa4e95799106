import pytest

from rules.decoding import decode_text

SYMBOLS = ["−400", "€10", "1\u202f500", "✓,✓,✓,✓", "½", "♥♠", "É", "Łucja Żak", "李明", "😀", "דוד"]
FILES = ["{}", "a,b\nAnn Lee,{}\n", 'name = "{}"\nextends = "six-deck"\n', "1,1,,1,{}\n1,1,,2,400"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_short_unicode_files_of_figures_and_symbols_read_as_written(encoding):
    texts = [file.format(symbol) for file in FILES for symbol in SYMBOLS]
    assert [decode_text(text.encode(encoding)).text for text in texts] == texts
