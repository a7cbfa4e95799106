"""Running every check on a sheet."""

from collections.abc import Iterator, Mapping

from rules.schema import RuleSet
from scoring.checker import words
from scoring.checker.bare_totals import bare_total_findings
from scoring.checker.context import Context
from scoring.checker.impossible import impossible_findings
from scoring.checker.layout import layout_findings, most_teams
from scoring.checker.mismatch import mismatch_finding
from scoring.checker.supply import supply_of
from scoring.checker.unusual import unusual_findings
from scoring.sheet import WRITTEN_TOTAL, Entry, Finding, Sheet
from scoring.totals import score_entry

LEVELS = ("impossible", "mismatch", "unusual")


def check_sheet(rules: RuleSet, sheet: Sheet, *, singles: bool = False) -> list[Finding]:
    """Every finding on a sheet, or on any part of one: by round, and the gravest first.

    With `singles`, each team is one player, and nothing is assumed of a partner.
    """
    findings = list(layout_findings(rules, sheet, singles))
    playing = sheet.playing
    # A lone team may have sat at either size of table, and so may two beside a no-show.
    sizes = [2] if len(sheet.teams) == 2 else [3] if len(playing) == 3 else [2, 3]
    if singles:  # no rule set says how many decks they use
        sizes = [2, 3]
    supply = supply_of(rules, max(rules.decks_for(size) for size in sizes) or rules.decks_for(2))
    written = {(e.round, e.team): e for e in sheet.entries if e.boxes and e.team in playing}
    if len(playing) > most_teams(rules, singles):
        return findings

    scores: dict[str, int | None] = dict.fromkeys(
        playing, 0
    )  # running scores; None once one is unknown
    for number in range(1, rules.rounds + 1):
        entries = {team: written[number, team] for team in playing if (number, team) in written}
        openings = {team: _lowest_opening(rules, number, scores[team]) for team in playing}
        context = Context(rules, supply, number, openings, max(2, len(playing)), singles)
        findings += _round_findings(context, entries)
        doubted = {f.team for f in findings if f.blocks and f.round == number}
        for team, score in scores.items():
            known = team in entries and not doubted & {team, None}
            scores[team] = (
                score + score_entry(rules, entries[team]) if known and score is not None else None
            )
    for team in playing:
        if (game := written.get((None, team))) and WRITTEN_TOTAL in game.boxes:
            findings += bare_total_findings(rules, supply, game, words.who(singles))
    return sorted(findings, key=lambda f: (f.round is None, f.round or 0, LEVELS.index(f.level)))


def is_blocked(rules: RuleSet, sheet: Sheet, *, singles: bool = False) -> bool:
    """Whether any finding blocks, without the slow search for the slip behind a mismatch."""
    rounds = range(1, rules.rounds + 1)
    written = (e for e in sheet.entries if e.team in sheet.playing and e.round in rounds)
    return any(_is_mismatch(rules, entry) for entry in written) or any(
        finding.blocks for finding in check_sheet(rules, sheet, singles=singles)
    )


def _is_mismatch(rules: RuleSet, entry: Entry) -> bool:
    return WRITTEN_TOTAL in entry.boxes and entry.boxes[WRITTEN_TOTAL] != score_entry(rules, entry)


def _lowest_opening(rules: RuleSet, number: int, running_score: int | None) -> int:
    if running_score is not None:
        return rules.opening_meld(number, running_score)
    steps = [step.score for step in rules.opening.by_score]
    return min(rules.opening_meld(number, score) for score in [*steps, min(steps, default=0) - 1])


def _round_findings(context: Context, entries: Mapping[str, Entry]) -> Iterator[Finding]:
    rules = context.rules
    rows = {team: entry.boxes for team, entry in entries.items() if not entry.is_total_only}
    impossible = impossible_findings(context, rows)
    yield from impossible
    mismatched = [team for team in rows if _is_mismatch(rules, entries[team])]
    doubted = {*mismatched, *(finding.team for finding in impossible)}
    trusted = {team: boxes for team, boxes in rows.items() if team not in doubted}
    for team, entry in entries.items():
        if entry.is_total_only:
            yield from bare_total_findings(rules, context.supply, entry, context.who)
        elif team in mismatched:
            yield mismatch_finding(context, entry, trusted)
        elif team in trusted:
            yield from unusual_findings(context, team, entry.boxes)
