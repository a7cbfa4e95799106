"""Cells that show an error, and formulas whose result was never saved.

calamine reads both as empty, which on a sheet would count as zero. So a workbook's XML is rewritten
to hold them as text, and the table reader refuses that text in any column that it uses. An old
XLS workbook has no room for the text, so its errors are rewritten as booleans and found that way.
"""

import re
import zipfile
from io import BytesIO

NOT_SAVED = "#FORMULA!"
ANY_ERROR = "#ERROR!"

_ERROR = r"#(?:N/A|DIV/0!|NAME\?|GETTING_DATA|[A-Z]{3,9}!)|Err:\d{3}"
_SIGNS = re.compile(rb""" t=["']e["']|<(?:\w{1,9}:)?f[ >/]|:formula=|value-type="error\"""")
_XLSX_ERROR = re.compile(rb""" t=["']e["']""")
_XLSX_TYPE = re.compile(rb""" t=["'](\w+)["']""")
_XLSX_FORMULA = re.compile(
    rb"<(?P<prefix>(?:\w{1,9}:)?)c(?P<attributes>(?: [^<>]*)?)>\s*+"
    rb"<(?P=prefix)f\b[^<>]*+>(?:[^<]*+</(?P=prefix)f>)?\s*+"
    rb"(?P<saved><(?P=prefix)v ?/>|<(?P=prefix)v>(?P<value>0?)</(?P=prefix)v>)?\s*+</(?P=prefix)c>"
)
# An ODS cell that is empty, or that holds the text of an error.
_ODS_CELL = re.compile(
    rb"""<table:table-cell(?P<attributes>(?:\s++[\w:-]++="[^"<]*+")*+)\s*+"""
    rb"(?:/>|>\s*+(?:<text:p>(?P<error>%s)</text:p>\s*+)?</table:table-cell>)" % _ERROR.encode()
)
_ODS_VALUE = re.compile(rb'\s(?:office|calcext):[\w-]*value(?:-type)?="[^"]*"')
# In XLS: a BOOLERR record that holds an error, and a FORMULA record whose result is one.
_XLS_ERROR = re.compile(rb"(\x05\x02\x08\0.{6}).\x01", re.DOTALL)
_XLS_FORMULA_ERROR = re.compile(rb"(\x06\0.{8})\x02\0.\0{3}\xff\xff", re.DOTALL)


def error_in(cell: str) -> str:
    """The end of a sentence that says what is wrong with the cell, or an empty string."""
    if cell == NOT_SAVED:
        return (
            "holds a formula whose result was not saved. "
            "Open the file in a spreadsheet, let it calculate, and save it again."
        )
    if cell.startswith(("#", "Err:")) and re.fullmatch(_ERROR, cell):
        return f"shows the error “{cell}”. Correct it."
    return ""


def may_hide_errors(xml: bytes) -> bool:
    return bool(_SIGNS.search(xml))


def with_errors_as_text(workbook: bytes) -> bytes:
    with zipfile.ZipFile(BytesIO(workbook)) as old, zipfile.ZipFile(file := BytesIO(), "w") as new:
        parts = {name: old.read(name) for name in old.namelist()}
        # A program that cannot calculate saves 0 for each formula, and asks Excel to do it.
        uncalculated = b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"")
        for name, xml in parts.items():
            xml = _XLSX_ERROR.sub(b' t="str"', xml)
            xml = _XLSX_FORMULA.sub(lambda cell: _xlsx_cell(cell, uncalculated), xml)
            new.writestr(name, _ODS_CELL.sub(_ods_cell, xml))
    return file.getvalue()


def with_xls_errors_as(value: bool, workbook: bytes) -> bytes:
    workbook = _XLS_ERROR.sub(lambda cell: cell[1] + bytes([value, 0]), workbook)
    result = bytes([1, 0, value, 0, 0, 0, 255, 255])
    return _XLS_FORMULA_ERROR.sub(lambda cell: cell[1] + result, workbook)


def _xlsx_cell(cell: re.Match[bytes], uncalculated: bool) -> bytes:
    is_empty_text = cell["saved"] and _XLSX_TYPE.findall(cell["attributes"]) == [b"str"]
    if is_empty_text or (cell["value"] and not uncalculated):
        return cell[0]
    attributes = _XLSX_TYPE.sub(b"", cell["attributes"])
    return b'<%sc%s t="str"><%sv>%s</%sv></%sc>' % (
        (prefix := cell["prefix"]), attributes, prefix, NOT_SAVED.encode(), prefix, prefix,
    )  # fmt: skip


def _ods_cell(cell: re.Match[bytes]) -> bytes:
    attributes = cell["attributes"]
    unsaved = b":formula=" in attributes and not _ODS_VALUE.search(attributes)
    if not (cell["error"] or unsaved):
        return cell[0]
    return b'<table:table-cell%s office:value-type="string" office:string-value="%s"/>' % (
        _ODS_VALUE.sub(b"", attributes),
        cell["error"] or NOT_SAVED.encode(),
    )
