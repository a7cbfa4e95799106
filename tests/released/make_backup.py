"""At a release, keep a backup of the demo event with its standings, for later versions to open.

python -m tests.released.make_backup 1.0
"""

import sys
from pathlib import Path

from tests.server import Server

if __name__ == "__main__":
    folder = Path(__file__).parent / sys.argv[1]
    folder.mkdir(exist_ok=True)
    with Server("--demo") as server:
        server.command("backup", "-o", folder / "backup.sqlite3")
        standings = server.command("standings", "demo", "--json")
    (folder / "backup-standings.json").write_text(standings, encoding="utf-8")
