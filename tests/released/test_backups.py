"""Every backup that a released version made must open, with the same standings."""

import json
from pathlib import Path

import pytest

from tests.server import Server


@pytest.mark.parametrize("version", ["1.0"])
def test_a_spare_laptop_takes_over_from_a_released_backup(version, tmp_path):
    released = Path(__file__).parent / version
    spare = Server(data_dir=tmp_path / "never used")
    assert "Restored 1 event" in spare.command("restore", released / "backup.sqlite3")
    standings = json.loads(spare.command("standings", "demo", "--json"))
    expected = json.loads((released / "backup-standings.json").read_text(encoding="utf-8"))
    assert standings["missing"] == expected["missing"]
    for row, then in zip(standings["standings"], expected["standings"], strict=True):
        assert row.items() >= then.items()  # later versions may add keys
