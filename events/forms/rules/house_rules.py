"""Two ways to write house rules: an ordinary form, or the whole file."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import format_html

from events.forms.rules.preset_changes import changes_from, nearest_preset
from events.forms.rules.rule_fields import USUAL_KEYS, rule_fields
from events.forms.rules.rule_lines import FIELD_FOR, LineForm, LineForms
from events.wording import folded
from rules.contradictions import key_for
from rules.files import (
    RuleError,
    build_rules,
    dump_rules,
    key_at,
    load_rules,
    named_as_variant,
    parse_rules,
    preset_names,
)
from rules.problems import Problem
from rules.schema import RuleSet
from rules.toml_text import MOST_BYTES, decode


@dataclass(frozen=True)
class Fold:
    heading: str
    fields: list[forms.BoundField]
    changed: int  # how many of them differ from the preset

    @property
    def is_open(self) -> bool:
        """An error must be seen, and so must a line that is about to be removed."""
        return any(f.errors or (f.name == "DELETE" and f.value()) for f in self.fields)


class HouseRulesForm(forms.Form):
    """Changes to `base`, whose other keys are kept. Once valid, `rules` is the result."""

    rules: RuleSet

    def __init__(self, data: QueryDict | None, *, base: RuleSet, removed: dict[str, str]) -> None:
        """`removed` gives the keys of the lines that the event once had, by label."""
        self._removed = removed
        self.base, self.base_file, self._headings = base, dump_rules(base), rule_fields()
        fields = {key: field for group in self._headings.values() for key, field in group.items()}
        keys = base.model_dump()
        super().__init__(data, initial={key: key_at(keys, key) for key in fields})
        self.fields.update(fields)
        lines = [LineForm.initial_for(line) for line in base.lines.values()]
        self.lines = LineForms(data, initial=lines, prefix="lines")
        for line in self.lines:
            line.fields["DELETE"].label = "Remove"
        self.preset = nearest_preset(base)
        self.changes = changes_from(self.preset, base)
        self._mark_changes()

    def _mark_changes(self) -> None:
        boxes = {box.html_name: box for form in (self, *self.lines) for box in form}
        for change in self.changes:
            if (box := boxes.get(change.box)) is not None:
                told = f"Was {change.was}" if change.was else "Added"
                chip = format_html('<span class="chip changed">{}</span> {}', told, box.help_text)
                box.help_text = chip

    @staticmethod
    def with_one_more_line(data: QueryDict) -> QueryDict:
        more, total = data.copy(), data.get("lines-TOTAL_FORMS", "")
        if total.isdecimal() and len(total) < 3:
            more["lines-TOTAL_FORMS"] = str(int(total) + 1)
        return more

    def usual_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in USUAL_KEYS]

    def lines_fold(self) -> Fold:
        fields = [box for line in self.lines.initial_forms for box in line if box.name != "points"]
        return self._fold("Rename, limit or remove a line", fields)

    def folds(self) -> Iterator[Fold]:
        for heading, keys in self._headings.items():
            yield self._fold(heading, [self[key] for key in keys if key not in USUAL_KEYS])

    def _fold(self, heading: str, fields: list[forms.BoundField]) -> Fold:
        names = {field.html_name for field in fields}
        return Fold(heading, fields, sum(change.box in names for change in self.changes))

    def faulty_fields(self) -> list[forms.BoundField]:
        kept = [line for line in self.lines if not line["DELETE"].value()]
        return [field for form in (*kept, self) for field in form if field.errors]

    def clean(self) -> None:
        if self.lines.management_form.errors:
            raise forms.ValidationError("Part of the form was lost. Open this page again.")
        if not self.lines.is_valid():
            self._mark_invalid()
        if self.errors:
            return
        keys, lines = self.base.model_dump(), self._lines_by_key()
        for path, value in self.cleaned_data.items():
            heading, _, name = path.rpartition(".")
            (key_at(keys, heading) if heading else keys)[name] = value
        books = keys["going_out"]["books"]
        keys["going_out"]["books"] = {kind: n for kind, n in books.items() if n is not None}
        keys["lines"] = {key: line.line_keys() for key, line in lines.items()}
        try:
            self.rules = named_as_variant(build_rules(keys, changed_from=self.base))
        except RuleError as error:
            self._mark_invalid()
            for problem in error.problems:
                self._add_problem(problem, lines)

    def _mark_invalid(self) -> None:
        """Marks the whole form invalid when the messages are on its lines."""
        self.add_error(None, [])

    def _lines_by_key(self) -> dict[str, LineForm]:
        """Sheets store figures by key, so a line keeps its key if renamed, or added again."""
        old_keys, known = list(self.base.lines), self._keys_by_label()
        old_lines = zip(old_keys, self.lines, strict=False)
        kept = {key for key, line in old_lines if not line["DELETE"].value()}
        lines: dict[str, LineForm] = {}
        for place, line in enumerate(self.lines):
            if not line.cleaned_data or line.cleaned_data["DELETE"]:
                continue
            label = folded(line.cleaned_data["label"])
            stem = known.get(label) or key_for(label)
            new_keys = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
            free = (key for key in new_keys if key not in kept and key not in lines)
            lines[old_keys[place] if place < len(old_keys) else next(free)] = line
        return lines

    def _keys_by_label(self) -> dict[str, str]:
        """The keys of the presets' lines, of removed lines and of present ones. Later ones win."""
        presets = [pair for name in preset_names() for pair in load_rules(name).lines.items()]
        keys = {folded(line.label): key for key, line in presets}
        keys |= {folded(label): key for label, key in self._removed.items()}
        return keys | {folded(line.label): key for key, line in self.base.lines.items()}

    def _add_problem(self, problem: Problem, lines: dict[str, LineForm]) -> None:
        form: forms.Form = self
        name = problem.key
        if name.startswith("lines."):
            _, key, part = name.split(".", 2)
            form, name = lines[key], FIELD_FOR.get(part, part)
        if name in form.fields:
            form.add_error(name, f"This {problem.fault}")
        else:
            subject = {"lines": "The rules", "going_out.books": "Going out"}.get(name, name)
            self.add_error(None, f"{subject} {problem.fault}")


class RuleTextForm(forms.Form):
    rules: RuleSet
    text = forms.CharField(
        label="The rule file",
        strip=False,
        widget=forms.Textarea({"rows": 18, "class": "rule-text", "spellcheck": "false"}),
    )

    def clean_text(self) -> Any:
        try:
            self.rules = parse_rules(self.cleaned_data["text"])
        except RuleError as error:
            raise forms.ValidationError(str(error)) from error
        return self.cleaned_data["text"]


class RuleUploadForm(forms.Form):
    file = forms.FileField(
        label="A rule file from this computer",
        error_messages={"required": "Choose a file first.", "empty": "That file is empty."},
    )

    def clean_file(self) -> str:
        """The file's text, so that a fault in it can be put right on the page."""
        try:
            return decode(self.cleaned_data["file"].read(MOST_BYTES + 1))
        except RuleError as error:
            raise forms.ValidationError(str(error)) from error
