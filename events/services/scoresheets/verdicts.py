"""Saying in a sentence or two where a sheet stands."""

from typing import NamedTuple

from django.utils.text import capfirst

from events.models import Revision, Table
from events.services.scoresheets.names import BY_NUMBER, Names, names_at
from events.services.scoresheets.recording import holds_sheet, is_blank
from events.wording import counted, figure, listed, numbered
from rules.schema import RuleSet
from scoring.sheet import Finding, Sheet
from scoring.totals import rounds_played, score_sheet


class Verdict(NamedTuple):
    tone: str  # the note's style: info, success, warning or error
    text: str


def verdict_on(
    rules: RuleSet,
    sheet: Sheet,
    findings: list[Finding],
    saved: Revision | None = None,
    *,
    in_final: bool = False,
    names: Names = BY_NUMBER,
) -> Verdict:
    blocking = [finding for finding in findings if finding.blocks]
    if is_blank(sheet):
        return Verdict("info", "Nothing is written yet.")
    if blocking and saved and saved.overruled and holds_sheet(saved, sheet):
        return Verdict("warning", f"{counted(len(blocking), 'finding')} overruled: {saved.why}")
    if blocking:
        return Verdict("error", f"{counted(len(blocking), 'finding')} to settle before it counts.")
    look = f"{counted(len(findings), 'unusual figure')}, which may be right." if findings else ""
    if gaps := gaps_in(rules, sheet, names):
        return Verdict("info", f"{look or 'No findings so far.'} {gaps}")
    if len(sheet.playing) < 2:
        absent = f"No-show: {names.listed(sorted(sheet.forfeits, key=int))}."
        tone = "warning" if any(score_sheet(rules, sheet).values()) else "success"
        walkover = walkover_note(rules, sheet, names, in_final=in_final)
        return Verdict(tone, f"{absent} {walkover}".strip())
    if sheet.stopped and not sheet.rounds:
        return Verdict("warning", "Unchecked. With no rounds, a stopped game cannot be scaled up.")
    checked = {entry.round for entry in sheet.entries if not entry.is_total_only}
    if not checked:
        return Verdict("warning", "Unchecked: a total alone is taken as written.")
    if bare := sorted({e.round for e in sheet.entries if e.round and e.is_total_only}):
        unchecked = f"A total alone is unchecked, in {numbered('round', bare)}."
        return Verdict("warning", f"{look or 'No findings.'} {unchecked}")
    return Verdict("warning", look) if look else Verdict("success", "No findings. It all adds up.")


def result_of(table: Table, sheet: Sheet, names: Names | None = None) -> str:
    """What a sheet gives each team at this table, in sentences that begin in lower case."""
    rules, played = table.game.event.rules, len(sheet.playing) > 1
    if is_blank(sheet):
        return "no sheet."
    names = names or names_at(table)
    scores = listed(
        names.saying(team, "is a no-show", "are no-shows")
        if team in sheet.forfeits
        else f"{names.saying(team, 'has', 'have')} {figure(total)}"
        for team, total in score_sheet(rules, sheet).items()
        if team in sheet.forfeits or (played and sheet.entries)
    )
    so_far = " so far" * (rounds_played(rules, sheet) is None)
    walkover = walkover_note(rules, sheet, names, in_final=table.game.is_final)
    return f"{scores}{so_far}. {walkover}".strip()


def walkover_note(rules: RuleSet, sheet: Sheet, names: Names, *, in_final: bool = False) -> str:
    """What counts for a team whose opponents did not come, or nothing if there is no such team."""
    if len(sheet.playing) != 1:
        return ""
    [team] = sheet.playing
    wins = capfirst(names.saying(team, "wins", "win"))
    if team in names.people:
        note, them = f"{wins} by walkover, which scores each player’s own average.", "them"
    else:
        note, them = f"{wins} by walkover{'' if in_final else ' and scores its average'}.", "it"
    if written := score_sheet(rules, sheet)[team]:
        note += f" The {figure(written)} written for {them} does not count."
    return note


def gaps_in(rules: RuleSet, sheet: Sheet, names: Names) -> str:
    """What a sheet in part still lacks, or nothing if it is complete."""
    if rounds_played(rules, sheet) is not None:
        return ""
    last = max(sheet.rounds, default=1) if sheet.stopped else rules.rounds
    blank = {
        team: [number for number in range(1, last + 1) if not sheet.entry(number, team)]
        for team in sheet.playing
    }
    if not sheet.rounds:
        without = [team for team in sheet.playing if not sheet.entry(None, team)]
        return f"Still blank: {names.listed(without)}."
    if len({tuple(rounds) for rounds in blank.values()}) == 1:
        return f"Still blank: {numbered('round', blank[sheet.playing[0]])}."
    gaps = (f"{numbered('round', rounds)} of {names(t)}" for t, rounds in blank.items() if rounds)
    return f"Still blank: {'; '.join(gaps)}."
