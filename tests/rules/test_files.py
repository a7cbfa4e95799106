import codecs
from pathlib import Path

import pytest

from rules.files import RuleError, dump_rules, load_rules, parse_rules, read_rules
from tests.house import score, variant

CLUB = """\
name = "Renée's club"  # on "Tuesdays"
extends = "senior-games"

[lines.clean]
points = 300

[lines.red_threes_caught]
points = -300

[lines.sevens]
label = "Book of sevens"
points = 1500
"""


def refusal(read, *arguments):
    with pytest.raises(RuleError) as refused:
        read(*arguments)
    return str(refused.value)


def test_a_variant_changes_a_line_and_adds_one():
    rules = parse_rules(CLUB)
    assert rules.name == "Renée's club"
    assert list(rules.lines) == [*load_rules("senior-games").lines, "sevens"]
    assert rules.lines["clean"].book == "clean"
    assert score(rules, clean=2, dirty=1, sevens=1) == 2400
    assert load_rules("senior-games").lines["clean"].points == 500


def test_a_variant_does_not_pass_for_its_preset():
    rules = variant("lines.red_threes.points = 200")
    assert (rules.name, rules.about) == ("Senior Games (house variant)", "")
    assert variant() == load_rules("senior-games")


def test_a_line_can_be_removed():
    rules = variant("lines.wild.remove = true", "going_out.books.wild = 0")
    assert "wild" not in rules.lines
    assert rules.books_to_go_out(1) == {"clean": 2, "dirty": 2}


def test_changing_a_key_settles_its_reading():
    readings = variant("pile.short_pile = true").readings
    assert "short-pile" not in readings
    assert "pile-opening" in readings


def test_a_written_file_leans_on_no_preset():
    text = dump_rules(parse_rules(CLUB))
    assert "extends" not in text
    assert parse_rules(text) == parse_rules(CLUB)


def test_parsing_is_cached():
    assert parse_rules(CLUB) is parse_rules(CLUB)


SAVED = {
    "bom": CLUB.encode("utf-8-sig"),
    "utf-16": CLUB.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLUB.encode("utf-16-be"),
    "utf-16-unmarked": CLUB.encode("utf-16-le"),
    "utf-32": CLUB.encode("utf-32"),
    "windows": CLUB.replace("\n", "\r\n").encode("cp1252"),
    "old-mac": CLUB.replace("\n", "\r").encode(),
    "curly": CLUB.replace('= "', "= “").replace('"', "”").encode("cp1252"),
    "curly-single": CLUB.replace('"Book of sevens"', "‘Book of sevens’").encode(),
    "half-curly": CLUB.replace('sevens"', "sevens”").encode(),
    "fenced": f"```toml\n{CLUB}```\n".encode(),
    "dash": CLUB.replace("-300", "–300").encode(),
    "hard-spaces": CLUB.replace(" ", "\xa0").encode(),
    "split-accent": CLUB.replace("é", "e\u0301").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_as_people_save_it_reads_the_same(saved):
    assert read_rules(SAVED[saved]) == parse_rules(CLUB)


def test_curly_quotes_and_dashes_inside_text_are_kept():
    assert variant('name = "The “Aces” – Ann’s"').name == "The “Aces” – Ann’s"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"# nothing yet", "empty"),
        (b"PK\x03\x04 and so on", "plain text"),
        (b"{\\rtf1 name}", "plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"#" * 64_001, "64 kB"),
        (b'name = "Ours"', "decks is missing"),
        (b"format = 2\nshiny = true", "format is 2, so this file needs a newer handfoot"),
        (b'extends = "senior games"', "Did you mean senior-games?"),
        (b"extends = [1]", "extends must name a preset"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_rule_set(content, cause):
    assert cause in refusal(read_rules, content)


def test_extends_never_opens_a_file(tmp_path):
    (tmp_path / "ours.toml").write_text(CLUB, encoding="utf-8")
    assert "must name a preset" in refusal(parse_rules, f"extends = '{tmp_path / 'ours.toml'}'")


def test_a_path_that_cannot_be_read(tmp_path):
    assert "The presets are senior-games" in refusal(load_rules, "sixdeck")
    assert "cannot be read" in refusal(load_rules, tmp_path)


NEW = 'lines.cut = { label = "Cut", points = 100, %s }'
BAD = [
    ("roundz = 3", "roundz is not a key of a rule file. Did you mean rounds?"),
    (
        "lines.clean.pionts = 3",
        "lines.clean.pionts is not a key of a rule file. Did you mean points",
    ),
    ('lines.clean."[key]" = 1', "lines.clean.[key] is not a key"),
    ("lines.claen.points = 3", "Did you mean clean?"),
    ("lines.wlid.remove = true", "lines.wlid is not a line of the preset. Did you mean wild?"),
    ("[lines.clean]\nrounds = 3", "lines.clean.rounds is in the wrong place. It goes at the top"),
    ("card_values.Joker = 1", "card_values.Joker is not a key of a rule file. Did you mean joker?"),
    ("going_out.books.cleen = 1", "going_out.books.cleen is not a key"),
    ('lines.clean.kind = "yesno"', "lines.clean.kind cannot be “yesno”. Did you mean yes-no?"),
    ('lines.cut.label = "Cut"', "lines.cut.points is missing"),
    ('lines.clean.points = "300"', "lines.clean.points must be a whole number, with no quotes"),
    ("lines.clean.points = 1.500", "lines.clean.points must be a whole number, not 1.5"),
    ("lines.clean.points = true", "lines.clean.points must be a whole number, not true"),
    ('lines.clean.points = [1, "x"]', "must be a whole number, with no quotes, not “x”"),
    ("lines.clean.points = []", "lines.clean.points is an empty list"),
    ("lines.clean.points = 1,500", "Line 2 cannot be read: “lines.clean.points = 1,500”. Write a"),
    ("lines.clean = 300", "lines.clean must be a [heading]"),
    ("lines = 3", "lines must be a [heading]"),
    ('pile.take = "most"', 'pile.take must be a number of cards or "all"'),
    ("pile.take = 0", "pile.take must be at least 1"),
    ("melds.second_book = yes", "Write true or false"),
    ("name = Ours", "Text goes in quotes"),
    ("rounds = 2\nrounds = 3", "“rounds = 3”. That key is given twice"),
    ('name = " "', "name cannot be blank"),
    ('name = "a\\u0000"', "name holds a character that cannot be printed"),
    ("format = true", "format must be 1"),
    ("lines.clean.points = 99999999999", "lines.clean.points can be 1,000,000,000 at most"),
    ("lines.clean.points = [1, -99999999999]", "lines.clean.points must be at least"),
    (NEW % "bonus = { at = 1, points = 99999999999 }", "lines.cut.bonus.points can be"),
    ("rounds = 0x" + "f" * 5000, "rounds can be 12 at most"),
    ("rounds = " + "9" * 5000, "“rounds = 999"),
    ("a = " + "[" * 5000, "nested more deeply"),
    ("a." * 20_000 + "b = 1", "nested more deeply"),
    ('lines.team = { label = "Team", points = 1 }', "lines.team has a key that the scoresheet"),
    ('lines.cards_left = { label = "Left", points = 1 }', "lines.cards_left has a key"),
    ('lines."Book of 7s" = { label = "Sevens", points = 1 }', "Try lines.book_of_7s."),
    ("\n".join(f'lines.n{n} = {{ label = "{n}", points = 1 }}' for n in range(25)), "not 31"),
    ("lines.wild.remove = true", "going_out.books.wild asks for wild books, but no line counts"),
    ("going_out.books.wild = 5", "going_out.books asks for 2 clean, 2 dirty and 5 wild books"),
    ("deal.hand = [13, 60]", "decks.two_teams gives 270 cards"),
    ("decks.three_teams = 2", "decks.three_teams gives 108 cards"),
    ("deal.foot = 0", "deal.foot must be at least 1"),
    ("melds = { smallest = 6, book_size = 5 }", "melds.smallest cannot be more"),
    ("melds.most_wilds = 0", "lines.dirty.book cannot be dirty"),
    ("card_values.red3 = 100", "card_values.red3 cannot be given"),
    ('lines.dirty.label = "clean books"', "lines.dirty.label is the same"),
    (NEW % 'means = "went-out"', "lines.cut.means is already counted"),
    (NEW % 'rank = "7"', "lines.cut.rank can be given only"),
    (NEW % "otherwise = -100", "lines.cut.otherwise needs a condition"),
    (NEW % "max = 2, bonus = { at = 3, points = 1 }", "lines.cut.bonus.at can never be reached"),
    (NEW % 'only_if = "went-out"' + "\nlines.went_out.remove = true", "lines.cut.only_if depends"),
]


@pytest.mark.parametrize(("keys", "message"), BAD, ids=[message[:40] for _, message in BAD])
def test_a_bad_key_is_named(keys, message):
    assert message in refusal(variant, keys)


def test_many_faults_make_a_short_message():
    message = refusal(variant, *(f"melds.odd{n} = 1" for n in range(40)))
    assert message.count("is not a key") == 5
    assert message.endswith("There are 35 more.")


def test_the_manuals_example_loads():
    manual = (Path(__file__).parents[2] / "docs" / "rule-files.md").read_text(encoding="utf-8")
    rules = parse_rules(manual.split("```toml")[1].split("```")[0])
    assert score(rules, fives=1, clean=1, dirty=2, red_threes=7) == 5100
