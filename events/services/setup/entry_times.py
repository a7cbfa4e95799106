"""How long one person at the desk takes over a game's sheets, for each way that they come in."""

from events.models import EntryMode
from rules.schema import RuleSet

KEYS_A_SECOND = 1.5
# The keys that each thing takes, with its Enter.
TABLE_NUMBER_KEYS = 3
COUNT_KEYS = 5 / 3  # a third of the counts are blank
CARD_KEYS = 8  # cards played and cards left
ROUND_TOTAL_KEYS = 5
GAME_TOTAL_KEYS = 6
PICTURE_KEYS = 10  # the reader's target for settling its doubts
SECONDS_TO_PHOTOGRAPH = 5  # an allowance, not a measurement


def keys_for_a_sheet(rules: RuleSet, mode: EntryMode) -> int:
    """For a table of two teams."""
    if mode == EntryMode.PICTURES:
        return PICTURE_KEYS
    in_a_round = {
        EntryMode.BOXES: len(rules.lines) * COUNT_KEYS + CARD_KEYS + ROUND_TOTAL_KEYS,
        EntryMode.ROUNDS: ROUND_TOTAL_KEYS,
        EntryMode.TOTALS: 0,
    }
    return round(TABLE_NUMBER_KEYS + 2 * (rules.rounds * in_a_round[mode] + GAME_TOTAL_KEYS))


def minutes_for_a_game(rules: RuleSet, mode: EntryMode, teams: int) -> int:
    seconds = keys_for_a_sheet(rules, mode) / KEYS_A_SECOND
    if mode == EntryMode.PICTURES:
        seconds += SECONDS_TO_PHOTOGRAPH
    return max(1, round(teams // 2 * seconds / 60))
