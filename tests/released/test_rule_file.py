import tomllib
from pathlib import Path

from rules.files import dump_rules, load_rules
from tests.house import score

FILE = Path(__file__).parent / "1.0" / "rules.toml"


def test_every_released_key_is_read_and_written_as_it_stands():
    written = tomllib.loads(dump_rules(load_rules(FILE)))
    released = tomllib.loads(FILE.read_text(encoding="utf-8"))
    assert {key: written[key] for key in released} == released


def test_a_released_rule_file_scores_as_it_did():
    rules = load_rules(FILE)
    boxes = {"clean": 1, "dirty": 1, "red_threes": 7, "black_threes": 2, "cards_played": 400}
    assert score(rules, 2, sevens=1, went_out=1, **boxes) == 3700
    assert score(rules, 2, **boxes) == 300
