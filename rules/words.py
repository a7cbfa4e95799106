"""Figures and lists, as sentences about the rules write them."""

from collections.abc import Iterable, Mapping

from rules.schema import BookKind, in_round


def figure(points: int) -> str:
    """12,345 or −500, with a real minus sign."""
    return f"{points:,}".replace("-", "−")


def counted(count: int, noun: str, plural: str = "") -> str:
    """1 card, 2 cards."""
    return f"{figure(count)} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """3, 7 and 11."""
    words = [str(item) for item in items]
    return f" {joint} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def books(counts: Mapping[BookKind, int]) -> str:
    """3 clean and 2 dirty books."""
    some = [(count, kind) for kind, count in counts.items() if count]
    if not some:
        return "no books"
    return f"{listed(f'{count} {kind}' for count, kind in some)} book{'s' * (some[-1][0] != 1)}"


def by_round(figures: int | list[int], rounds: int, unit: str) -> str:
    """13 cards, or 50, 90 and 120 points in rounds 1 to 3."""
    each = [in_round(figures, number) for number in range(1, rounds + 1)]
    if len(set(each)) == 1:
        return counted(each[0], unit)
    return (
        f"{listed(map(figure, each))} {unit}s in rounds 1 {'to' if rounds > 2 else 'and'} {rounds}"
    )
