"""What is wrong with a sheet as a whole: its teams, its rows, and its game totals."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.schema import RuleSet
from scoring.checker import words
from scoring.sheet import CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL, Entry, Finding, Sheet
from scoring.totals import books_of, score_entry


def most_teams(rules: RuleSet, singles: bool) -> int:
    """Three singles hold fewer cards than two pairs, so any rules have enough for them."""
    return 3 if rules.decks.three_teams or singles else 2


def layout_findings(rules: RuleSet, sheet: Sheet, singles: bool) -> Iterator[Finding]:
    who, them = words.who(singles), "them" if singles else "it"
    if len(sheet.playing) > (most := most_teams(rules, singles)):
        message = (
            f"These rules seat {most} {who}s at most, but this sheet has {len(sheet.playing)}."
        )
        yield Finding("impossible", None, None, (), message)
    for team in sheet.teams:
        entries = [entry for entry in sheet.entries if entry.team == team and entry.boxes]
        if team not in sheet.forfeits:
            yield from _row_findings(rules, team, entries, who)
            yield from _game_total_findings(rules, sheet, entries)
        elif any(any(entry.boxes.values()) for entry in entries):
            message = (
                f"This {who} is marked as a no-show, so the scores written for {them} do not count."
            )
            yield Finding("unusual", None, team, (), message)
    yield from _copied_rows(rules, sheet, singles)


def _row_findings(
    rules: RuleSet, team: str, entries: Sequence[Entry], who: str
) -> Iterator[Finding]:
    for number, rows in Counter(entry.round for entry in entries).items():
        if number is not None and not 1 <= number <= rules.rounds:
            rounds = words.counted(rules.rounds, "round")
            message = f"A game has {rounds}, so there is no round {words.figure(number)}."
            yield Finding("impossible", number, team, (), message)
        elif rows > 1:
            what = "game total" if number is None else f"round {number}"
            message = f"This {who}'s {what} is written {rows} times."
            yield Finding("impossible", number, team, (), message)
    for entry in entries:
        filled = [key for key, value in entry.boxes.items() if value and key != WRITTEN_TOTAL]
        if entry.round is None and filled:
            message = "These boxes need a round, as only a total can stand for the whole game."
            yield Finding("impossible", None, team, tuple(filled), message)


def _game_total_findings(
    rules: RuleSet, sheet: Sheet, entries: Sequence[Entry]
) -> Iterator[Finding]:
    """A game total beside the rounds is checked against them, once they are all there."""
    rounds = [entry for entry in entries if entry.round is not None]
    if len(rounds) in (0, len(entries)):
        return
    played = len(sheet.rounds) if sheet.stopped else rules.rounds
    if Counter(entry.round for entry in rounds) != Counter(range(1, played + 1)):
        return
    scores = [score_entry(rules, entry) for entry in rounds]
    as_written = sum(e.boxes.get(WRITTEN_TOTAL, s) for e, s in zip(rounds, scores, strict=True))
    for entry in entries:
        total = entry.boxes.get(WRITTEN_TOTAL)
        # If it matches the rounds as written, the fault is in a round, and is reported there.
        if entry.round is None and total is not None and total not in (sum(scores), as_written):
            message = (
                f"The rounds add up to {words.figure(sum(scores))}, "
                f"but the game total written is {words.figure(total)}."
            )
            yield Finding("mismatch", None, entry.team, (WRITTEN_TOTAL,), message)


def _copied_rows(rules: RuleSet, sheet: Sheet, singles: bool) -> Iterator[Finding]:
    who, own = words.who(singles), "their" if singles else "its"
    first_with: dict[frozenset[tuple[str, int]], Entry] = {}
    for entry in sheet.entries:
        if entry.round is None or entry.team not in sheet.playing:
            continue
        if singles and not books_of(rules, entry.boxes).total():
            continue  # one player's few cards can match another's by chance
        if entry.boxes.get(CARDS_PLAYED) and entry.boxes.get(CARDS_LEFT):
            first = first_with.setdefault(frozenset(entry.boxes.items()), entry)
            if (first.round, first.team) != (entry.round, entry.team):
                whose = own if first.team == entry.team else f"another {who}'s"
                where = f"{whose} round {words.figure(first.round or 0)}"
                message = f"Every box of this {who} is the same as in {where}: was it copied twice?"
                yield Finding("unusual", entry.round, entry.team, (), message)
