import sys
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser

from events.files.sheet_columns import SheetColumns
from events.files.sheets import ListedSheet, read_sheets
from events.management.arguments import JSON, TABLE_FILE
from events.management.base import HandfootCommand
from events.management.files import rule_file_notes, table_file
from events.services.scoresheets.recording import describe
from events.wording import counted, figure
from rules.files import DEFAULT_PRESET, load_rules, preset_names
from rules.schema import RuleSet
from scoring.checker import check_sheet
from scoring.sheet import Finding
from scoring.totals import score_entry, score_sheet


class Command(HandfootCommand):
    help = "Score and check a sheet file. Exits 1 if anything is impossible or a mismatch."
    needs_database = False
    shared_arguments = [TABLE_FILE, JSON]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rules", default=DEFAULT_PRESET, help="a preset or a rule file")

    def run(self, **options: Any) -> None:
        rules = load_rules(options["rules"])
        with table_file(options, SheetColumns(rules)) as file:
            sheets = read_sheets(file.listing, rules).sheets
        notes = [*rule_file_notes(options["rules"]), *file.notes]
        checked = [(each, check_sheet(rules, each.sheet)) for each in sheets]
        wrong = sum(any(finding.blocks for finding in findings) for _, findings in checked)
        if options["json"]:
            name = options["rules"] if options["rules"] in preset_names() else rules.name
            self.write_json({"rules": name, "sheets": [as_json(rules, *each) for each in checked]})
            for note in notes:
                self.stderr.write(note, self.style.WARNING)
        else:
            self.write_lines(*(as_text(rules, *each) for each in checked), *notes)
            verdict = f"{wrong:,} with something" if wrong else "nothing"
            self.stdout.write(
                f"{counted(len(sheets), 'sheet')}: {verdict} impossible or mismatched."
            )
        if wrong:
            sys.exit(1)


def round_scores(rules: RuleSet, listed: ListedSheet) -> dict[int, dict[str, int]]:
    scores: dict[int, dict[str, int]] = {number: {} for number in listed.sheet.rounds}
    for entry in listed.sheet.entries:
        if entry.round is not None:
            scores[entry.round][entry.team] = score_entry(rules, entry)
    return scores


def as_json(rules: RuleSet, listed: ListedSheet, findings: list[Finding]) -> dict[str, Any]:
    return {
        "game": listed.game,
        "table": listed.table,
        "totals": score_sheet(rules, listed.sheet),
        "rounds": [{"round": n, "scores": s} for n, s in round_scores(rules, listed).items()],
        "findings": [asdict(finding) for finding in findings],
    }


def as_text(rules: RuleSet, listed: ListedSheet, findings: list[Finding]) -> str:
    rows = {f"Round {n}": scores for n, scores in round_scores(rules, listed).items()}
    rows["Total"] = score_sheet(rules, listed.sheet)
    widths = {team: max(len(team), 7) + 2 for team in listed.sheet.teams}
    lines = [f"  {'Team':<9}" + "".join(team.rjust(width) for team, width in widths.items())]
    for label, scores in rows.items():
        cells = ((figure(scores[t]) if t in scores else "").rjust(w) for t, w in widths.items())
        lines.append(f"  {label:<9}{''.join(cells)}")
    lines += (f"  {finding.level.capitalize()}. {describe(finding)}" for finding in findings)
    return "\n".join([str(listed).capitalize(), *lines, "\n"])
