"""The pieces of the checker's sentences."""

from collections.abc import Mapping, Sequence

from rules.schema import BookKind, RuleSet
from scoring.sheet import CARD_LABELS

# No box holds more. Past it a figure is not worth repeating, and may be too long to print.
LARGEST_FIGURE = 999_999_999


def figure(number: int) -> str:
    if abs(number) > LARGEST_FIGURE:
        return "a huge number"
    return f"{number:,}".replace("-", "−")


def box(rules: RuleSet, key: str) -> str:
    return f"“{rules.lines[key].label if key in rules.lines else CARD_LABELS[key]}”"


def written(boxes: Mapping[str, int], key: str) -> str:
    return f"{figure(boxes[key])} is written" if key in boxes else "the box is blank"


def counted(number: int, noun: str) -> str:
    return f"{figure(number)} {noun}{'' if number == 1 else 's'}"


def listed(parts: Sequence[str], last_joint: str = " and ") -> str:
    return last_joint.join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def books(counts: Mapping[BookKind, int]) -> str:
    """Such as "3 clean and 2 dirty books"."""
    some = [(count, kind) for kind, count in counts.items() if count]
    if not some:
        return "no books"
    plural = "" if some[-1][0] == 1 else "s"
    return f"{listed([f'{count} {kind}' for count, kind in some])} book{plural}"
