"""Measuring an XLSX workbook's text before it is read.

XLSX stores each text once, and cells refer to it by number. The reader copies it into every such
cell, so a workbook of a few kilobytes can need gigabytes.
"""

import re
from array import array
from collections.abc import Sequence
from xml.parsers import expat
from zipfile import ZipFile

from events.errors import Refusal
from events.files import limits

_REFERENCE = re.compile(rb"""t=["']s["'][^<>]{0,80}>\s{0,40}<(?:\w{1,9}:)?v>(\d{1,9})<""")


def shared_lengths(archive: ZipFile) -> Sequence[int]:
    """The length of each shared text. Refuses at the first that is too long for a cell."""
    lengths = array("H")

    def start(tag: str, attributes: object) -> None:
        if tag.rpartition(":")[2] == "si":
            lengths.append(0)

    def text(piece: str) -> None:
        if lengths:
            if lengths[-1] + len(piece) > limits.LONGEST_CELL:
                raise Refusal(limits.TOO_LONG_A_CELL)
            lengths[-1] += len(piece)

    for name in archive.namelist():
        if name.lower().endswith("sharedstrings.xml"):
            parser = expat.ParserCreate()
            parser.StartElementHandler, parser.CharacterDataHandler = start, text
            with archive.open(name) as stream:
                parser.ParseFile(stream)
    return lengths


def referenced_length(xml: bytes, lengths: Sequence[int]) -> int:
    """How many letters of shared text the cells in this piece of a worksheet hold."""
    return sum(lengths[n] for n in map(int, _REFERENCE.findall(xml)) if n < len(lengths))
