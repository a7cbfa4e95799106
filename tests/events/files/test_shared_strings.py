"""Small workbooks that hold a great deal of text."""

import tracemalloc
from io import BytesIO
from pathlib import Path

import pytest
from xlsxwriter import Workbook

from events.errors import Refusal
from tests.events.files.samples import edited, players, roster


def workbook(remarks):
    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["P1", "P2", "Remark"])
        for n, remark in enumerate(remarks, start=1):
            sheet.write_row(n, 0, [f"Ada {n}", f"Ben {n}", remark])
    return file.getvalue()


@pytest.mark.parametrize(
    ("rows", "remark", "cause"),
    [
        (20, b"<t>%s</t>" % ("é".encode() * 2_000_000), "more than 32,767 letters"),
        (20, b"<r><t>%s</t></r>" % (b"a" * 1000) * 2000, "more than 32,767 letters"),
        (1000, b"<t>%s</t>" % (b"a" * 30_000), "more than 20,000,000 letters"),
    ],
    ids=["one text", "many runs", "many cells"],
)
def test_long_shared_text_is_refused_before_it_is_read(rows, remark, cause, monkeypatch):
    file = edited(workbook(["REMARK"] * rows), b"<t>REMARK</t>", remark)
    monkeypatch.setattr("subprocess.run", lambda *_, **__: pytest.fail("The workbook was read."))
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=cause):
            roster(file)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000


def test_a_long_cell_in_ods_is_refused():
    file = (Path(__file__).parent / "roster.ods").read_bytes()
    with pytest.raises(Refusal, match="more than 32,767 letters"):
        roster(edited(file, b"Cora Chen", b"a" * 40_000))


def test_one_long_remark_among_many_cells_is_read():
    assert len(players(workbook(["a" * 32_767, *["paid"] * 999]))) == 1000
