"""May the foot be played now, and may this team go out?"""

from collections.abc import Mapping
from typing import Literal

from rules import words
from rules.referee.verdict import Verdict, no, yes
from rules.schema import BookKind, RuleSet

LastCard = Literal["melded", "discarded", "held"]  # "held": the player still has cards
Answer = Literal["yes", "no", "not-asked"]


def judge_foot(rules: RuleSet, *, last_card: LastCard, same_turn: bool = True) -> Verdict:
    """`last_card` is the last of the hand or knee, and `same_turn` if it went in this turn."""
    if last_card == "held":
        return no(rules, "The player still holds cards.", "foot")
    if last_card == "melded":
        return yes(rules, "The last card was melded.", "foot-after-meld")
    if not same_turn:
        return yes(rules, "The last card was discarded, and a new turn has come.", "foot")
    if rules.foot_waits_after_discard:
        return no(rules, "The discard ended this turn.", "foot-after-discard")
    return yes(rules, "These rules let play go on after that discard.", "foot-after-discard")


def judge_going_out(
    rules: RuleSet,
    *,
    round_number: int,
    books: Mapping[BookKind, int],
    last_card: LastCard,
    partner: Answer,
    in_foot: bool = True,
) -> Verdict:
    """Names everything that stands in the way, so that the table need not ask twice."""
    rule, needed = rules.going_out, rules.books_to_go_out(round_number)
    faults = []
    short = {kind: max(0, count - books.get(kind, 0)) for kind, count in needed.items()}
    if any(short.values()):
        faults.append(("books-to-go-out", f"The team is {words.books(short)} short."))
    if not in_foot:
        faults.append(("going-out", "The player has not reached the foot."))
    if last_card == "held":
        faults.append(("going-out", "The player would still hold cards."))
    elif rule.last_card not in ("either", last_card):
        faults.append(("last-card", f"The last card would be {last_card}."))
    unwilling = "The partner said no." if partner == "no" else "The partner has not been asked."
    if partner != "yes" and rule.permission == "required":
        faults.append(("permission", unwilling))
    if faults:
        return no(rules, " ".join(text for _, text in faults), *(topic for topic, _ in faults))

    reason = "The team has the books, and the player has no cards left."
    if partner != "yes" and rule.permission == "advised":
        reason += f" {unwilling} That does not prevent it."
    return yes(rules, reason, "books-to-go-out", "permission", "last-card")
