"""Adding up a round and a sheet."""

from collections import Counter
from collections.abc import Mapping

from rules.schema import BookKind, Line, RuleSet
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED, WRITTEN_TOTAL, Entry, Sheet


def books_of(rules: RuleSet, boxes: Mapping[str, int]) -> Counter[BookKind]:
    books: Counter[BookKind] = Counter()
    for key, line in rules.lines.items():
        if line.book and (count := boxes.get(key)):
            books[line.book] += count
    return books


def line_points(rules: RuleSet, key: str, round_number: int, boxes: Mapping[str, int]) -> int:
    """The points that one line scores, given the team's other boxes in that round."""
    if not (count := boxes.get(key, 0)):
        return 0
    line = rules.lines[key]
    if line.only_if and not _condition_holds(rules, line, round_number, boxes):
        return count * line.otherwise
    bonus = line.bonus.points if line.bonus and count >= line.bonus.at else 0
    return count * line.points_in(round_number) + bonus


def card_points(boxes: Mapping[str, int]) -> int:
    """Cards played less cards left. A minus written before the cards left is still a penalty."""
    if CARDS_NET in boxes:
        return boxes[CARDS_NET]
    return boxes.get(CARDS_PLAYED, 0) - abs(boxes.get(CARDS_LEFT, 0))


def score_entry(rules: RuleSet, entry: Entry) -> int:
    """A team's score for one round. The written total counts only when it stands alone."""
    if entry.is_total_only or entry.round is None:
        return entry.boxes.get(WRITTEN_TOTAL, 0)
    number = max(entry.round, 1)  # a round numbered below 1 is scored as round 1
    lines = sum(line_points(rules, key, number, entry.boxes) for key in rules.lines)
    return lines + card_points(entry.boxes)


def score_sheet(rules: RuleSet, sheet: Sheet) -> dict[str, int]:
    """Each team's game total: the sum of its rounds or, with no rounds, its one written total."""
    totals = {}
    for team in sheet.teams:
        entries = [e for e in sheet.entries if e.team == team and team not in sheet.forfeits]
        rounds = [entry for entry in entries if entry.round is not None]
        totals[team] = sum(score_entry(rules, entry) for entry in rounds or entries)
    return totals


def rounds_played(rules: RuleSet, sheet: Sheet) -> int | None:
    """How many rounds a complete sheet covers, or None while it is only in part."""
    if len(sheet.playing) < 2:
        return 0
    entries = [entry for entry in sheet.entries if entry.team not in sheet.forfeits]
    written = [{entry.round for entry in entries if entry.team == team} for team in sheet.playing]
    by_round = [rounds - {None} for rounds in written if rounds != {None}]
    if not by_round:
        return rules.rounds
    played = min(max(map(len, by_round)), rules.rounds) if sheet.stopped else rules.rounds
    if not played or any(rounds != set(range(1, played + 1)) for rounds in by_round):
        return None
    if not sheet.stopped:
        return played
    # Some people fill the rounds that were never dealt with zeros, so those do not count.
    return max((e.round for e in entries if e.round and any(e.boxes.values())), default=played)


def _condition_holds(
    rules: RuleSet, line: Line, round_number: int, boxes: Mapping[str, int]
) -> bool:
    books = books_of(rules, boxes)
    if line.only_if == "has-books":
        return all(books[kind] >= n for kind, n in rules.books_to_go_out(round_number).items())
    if line.only_if == "went-out":
        return boxes.get(rules.line_meaning("went-out") or "", 0) > 0
    has_cards_down = boxes.get(CARDS_PLAYED, boxes.get(CARDS_NET, 0)) > 0
    return has_cards_down or books.total() > 0
