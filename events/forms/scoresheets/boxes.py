"""One box of a scoresheet, read as people really fill it in."""

from typing import Any

from django import forms

from events.figures import read_figure
from events.wording import figure, tidy
from rules.schema import Line

LARGEST_FIGURE = 9_999_999  # so that every total fits the database
# No count reaches this in play, so a figure from here up is the line's points.
LEAST_POINTS = 50
DASHES = {"-", "−", "–", "—"}
TICKS = {"y": 1, "yes": 1, "x": 1, "✓": 1, "✔": 1, "n": 0, "no": 0}


class FigureBox(forms.Field):
    """A whole number, or None when blank. A dash, as on paper, is a blank."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def to_python(self, value: Any) -> int | None:
        text = tidy(str(value or ""))
        return self.read(text) if text and text not in DASHES else None

    def read(self, text: str) -> int:
        shown = text if len(text) <= 20 else f"{text[:20]}…"
        try:
            number = read_figure(text)
        except ValueError as error:
            raise forms.ValidationError(f"“{shown}” {error}. Type it again.") from None
        if abs(number) > LARGEST_FIGURE:
            raise forms.ValidationError(f"“{shown}” is too large. Type it again.")
        return number


class PenaltyBox(FigureBox):
    """Points to subtract, whether or not they are written with a minus."""

    def read(self, text: str) -> int:
        return abs(super().read(text))


class CountBox(FigureBox):
    """A line's count. Players often write its points instead, and those are read as the count."""

    def __init__(self, line: Line, round_number: int) -> None:
        super().__init__()
        self.line, self.each = line, line.points_in(round_number)

    def read(self, text: str) -> int:
        line = self.line
        if line.kind == "yes-no" and text.lower() in TICKS:
            return TICKS[text.lower()]
        number = super().read(text)
        most = 1 if line.kind == "yes-no" else line.max
        if 0 <= number <= (LEAST_POINTS - 1 if most is None else most):
            return number
        if count := self._count_making(number):
            return count
        if abs(number) < LEAST_POINTS and (number > 0 or self.each < 0):
            return abs(number)  # if it is too many, the checker says so
        if line.kind == "yes-no":
            raise forms.ValidationError("Type 1 for yes, or leave the box blank for no.")
        raise forms.ValidationError(
            f"Is {figure(number)} right? “{line.label}” are worth {figure(self.each)} each, so no "
            "count makes that. Type how many there are."
        )

    def _count_making(self, points: int) -> int | None:
        line, each = self.line, self.each
        points = -abs(points) if each < 0 else points
        readings = [(points, each, 1)]
        if line.bonus:
            readings.insert(0, (points - line.bonus.points, each, line.bonus.at))
        if line.only_if:
            readings.append((points, line.otherwise, 1))
        for total, worth, least in readings:
            if worth and total % worth == 0 and total // worth >= least:
                return total // worth
        return None
