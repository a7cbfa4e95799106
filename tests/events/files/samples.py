"""Small files for the readers' tests. All names are made up."""

import zipfile
from io import BytesIO

from openpyxl import Workbook

from events.files.listing import read_listing
from events.files.player_lists import PlayerColumns, read_players
from events.files.roster import read_roster
from events.files.roster_columns import RosterColumns
from events.files.sheet_columns import SheetColumns

BOXES = "clean,dirty,wild,red_threes,went_out,red_threes_caught,cards_played,cards_left"
FULL = f"game,table,round,team,{BOXES},written_total\n"
TOTALS = "game,table,round,team,written_total,status\n"


def as_bytes(file):
    return file.encode() if isinstance(file, str) else file


def roster(file, choices=None, **options):
    return read_roster(read_listing(as_bytes(file), RosterColumns(), choices, **options))


def players(file, choices=None, **options):
    return [tuple(team.players) for team in roster(file, choices, **options).teams]


def waiting(file):
    return [each.players[0] for each in roster(file).waiting]


def export(*rows):
    """A registration export, from (name, partner) or (name, partner, status) for each row."""
    lines = (
        f'{100 + n},"{name}",Hand & Foot,"{partner}",{"".join(status)}'
        for n, (name, partner, *status) in enumerate(rows)
    )
    return "\n".join(["Athlete ID,Name,Sport,Partner,Status", *lines])


def player_list(file, choices=None):
    return read_players(read_listing(as_bytes(file), PlayerColumns(), choices))


def sheet_listing(file, rules):
    return read_listing(as_bytes(file), SheetColumns(rules))


def xlsx(**worksheets):
    """Each worksheet is a list of rows, or a dictionary of cells by address."""
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, content in worksheets.items():
        sheet = workbook.create_sheet(name)
        if isinstance(content, dict):
            for address, value in content.items():
                sheet[address] = value
        else:
            for row in content:
                sheet.append(row)
    workbook.save(file := BytesIO())
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(workbook, old, new):
    archive = zipfile.ZipFile(BytesIO(workbook))
    parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in parts.values())
    return zipped({name: content.replace(old, new) for name, content in parts.items()})
