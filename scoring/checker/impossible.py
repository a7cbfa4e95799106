"""Everything that proves a round wrong."""

from collections.abc import Mapping

from scoring.checker.boxes import box_findings
from scoring.checker.context import Boxes, Context
from scoring.checker.decks import deck_findings
from scoring.checker.play import table_findings, team_findings
from scoring.sheet import Finding


def impossible_findings(context: Context, rows: Mapping[str, Boxes]) -> list[Finding]:
    """`rows` holds each team's boxes. A row with an impossible box gets no further checks."""
    findings, readable = [], {}
    for team, boxes in rows.items():
        if faults := list(box_findings(context, team, boxes)):
            findings += faults
        else:
            readable[team] = boxes
            findings += team_findings(context, team, boxes)
    findings += table_findings(context, readable)
    findings += deck_findings(context, readable)
    # One finding a box is enough, and the later checks say more than the earlier.
    by_box = {(finding.team, finding.fields[:1]): finding for finding in findings}
    return list(by_box.values())
