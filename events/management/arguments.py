"""The arguments that several commands take. Each command lists its own in `shared_arguments`."""

from argparse import ArgumentParser
from pathlib import Path

SLUG = ArgumentParser(add_help=False)
SLUG.add_argument("slug")

JSON = ArgumentParser(add_help=False)
JSON.add_argument("--json", action="store_true")

OUTPUT = ArgumentParser(add_help=False)
OUTPUT.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")

EXPORTED_FILE = ArgumentParser(add_help=False)
EXPORTED_FILE.add_argument("file", type=Path)
EXPORTED_FILE.add_argument("--slug", default="", help="default: the one that it was exported with")
EXPORTED_FILE.add_argument("--name", default="", help="tells a copy from its original")

TABLE_FILE = ArgumentParser(add_help=False)
TABLE_FILE.add_argument("file", type=Path, help="CSV, TSV, XLSX, XLS or ODS")
TABLE_FILE.add_argument("--worksheet", default="", help="which to read, if a workbook has several")
TABLE_FILE.add_argument(
    "--encoding",
    default="",
    help="of a text file that is not Unicode: windows, mac, dos, or a name such as cp1250",
)

ONLY = ArgumentParser(add_help=False)
ONLY.add_argument(
    "--only",
    action="append",
    default=[],
    metavar="COLUMN=VALUE",
    help="keep only the rows with this value, in any case; may be repeated",
)
