"""A written total that differs from its boxes, and the likeliest reasons.

Slips are ranked by Bayes' rule: the chance of the slip, times how ordinary the mended round is.
"""

from collections.abc import Mapping
from itertools import islice

from scoring.checker import words
from scoring.checker.boxes import box_findings
from scoring.checker.impossible import impossible_findings
from scoring.checker.setting import Boxes, Setting
from scoring.checker.slips import Slip, explanations
from scoring.checker.typical import plausibility
from scoring.sheet import WRITTEN_TOTAL, Entry, Finding
from scoring.totals import score_entry

MOST_RANKED = 6
MOST_SPOKEN = 3
# A guess this much less likely than the best is listed in the fields but not spoken.
WORTH_SAYING = 0.02


def mismatch_finding(setting: Setting, entry: Entry, others: Mapping[str, Boxes]) -> Finding:
    """`others` holds the other teams' rows that are not in doubt themselves."""
    score, written = score_entry(setting.rules, entry), entry.boxes[WRITTEN_TOTAL]
    readable = max(abs(score), *map(abs, entry.boxes.values())) <= words.LARGEST_FIGURE
    ranked = _ranked(setting, entry, others) if readable else []
    fields = dict.fromkeys(
        [*(slip.fields[0] for _, slip in ranked), *(key for _, s in ranked for key in s.fields)]
    )
    if ranked:
        # The best guess's boxes stay together, as with two that are swapped.
        fields = dict.fromkeys(k for k in ranked[0][1].fields if k != WRITTEN_TOTAL) | fields
        if ranked[0][1].fields == (WRITTEN_TOTAL,):
            fields = {WRITTEN_TOTAL: None} | fields
    likely = [slip for odds, slip in ranked[:MOST_SPOKEN] if odds >= WORTH_SAYING * ranked[0][0]]
    message = (
        f"The boxes add up to {words.figure(score)}, but the total written is "
        f"{words.figure(written)}{_advice(likely)}."
    )
    return Finding(
        "mismatch", setting.number, entry.team, tuple(fields | {WRITTEN_TOTAL: None}), message
    )


def _ranked(
    setting: Setting, entry: Entry, others: Mapping[str, Boxes]
) -> list[tuple[float, Slip]]:
    weighed = [
        (slip.chance * plausibility(setting, slip.boxes, list(others.values())), slip)
        for slip in explanations(setting, entry.boxes)
        if not any(box_findings(setting, entry.team, slip.boxes))
    ]
    weighed.sort(key=lambda pair: -pair[0])
    possible = (
        (odds, slip)
        for odds, slip in weighed
        if not impossible_findings(setting, {**others, entry.team: slip.boxes})
    )
    return list(islice(possible, MOST_RANKED))


def _advice(likely: list[Slip]) -> str:
    remedies = [slip.remedy for slip in likely if slip.remedy]
    if not remedies:
        return ": check the players' sum and each box against the paper"
    guesses = words.listed([f"if {remedy}" for remedy in remedies], ", or ")
    lead = "check the players' sum, though " if not likely[0].remedy else ""
    return f": {lead}that would be explained {guesses}"
