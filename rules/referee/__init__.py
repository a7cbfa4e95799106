"""Answers to the disputes that come up in play, each with the rules that decide it."""

from rules.referee.melds import judge_meld, judge_meld_as_laid, judge_opening
from rules.referee.pile import judge_pile
from rules.referee.turns import judge_foot, judge_going_out
from rules.referee.verdict import Verdict

__all__ = [
    "Verdict",
    "judge_foot",
    "judge_going_out",
    "judge_meld",
    "judge_meld_as_laid",
    "judge_opening",
    "judge_pile",
]
