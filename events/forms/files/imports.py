"""Choosing a file to import, and saying what its columns hold."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.html import escape

from events.errors import Refusal
from events.files.encoding_choices import ENCODINGS, accented_cells, readings
from events.files.event_file import MOST_BYTES as MOST_EVENT_BYTES
from events.files.grid import quoted
from events.files.limits import MEGABYTE, MOST_BYTES, read_at_most
from events.files.listing import HEADER_WITHIN, NO_HEADER, Choices, Columns, Listing
from events.wording import tidy


@dataclass(frozen=True)
class Source:
    """A file on its way through the preview. The page carries it, so the server keeps no copy."""

    data: bytes
    name: str  # blank for pasted text

    @property
    def packed(self) -> str:
        return b64encode(self.data).decode()

    @staticmethod
    def carried_in(post: QueryDict) -> "Source":
        try:
            data = b64decode(post.get("packed", ""), validate=True)
        except ValueError:
            data = b""
        if not 0 < len(data) <= MOST_BYTES:
            raise Refusal("The preview has lost its file. Choose the file again.")
        return Source(data, tidy(post.get("file_name", "")[:255]))


def _read(file: "UploadedFile[bytes]", most: int) -> bytes:
    try:
        return read_at_most(file, file.size or 0, most)
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal)) from refusal


class SourceForm(forms.Form):
    file = forms.FileField(
        label="Choose a file",
        required=False,
        allow_empty_file=True,
        help_text=f"Excel, LibreOffice or CSV, up to {MOST_BYTES // MEGABYTE} MB.",
    )
    pasted = forms.CharField(
        label="Or copy the cells from a spreadsheet, and paste them here",
        required=False,
        strip=False,  # a leading tab is an empty first cell
        max_length=MOST_BYTES // 4,
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
    )

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file, pasted = self.cleaned_data["file"], self.cleaned_data["pasted"]
        if file and pasted.strip():
            raise forms.ValidationError("Give either a file or pasted cells, not both.")
        if file:
            return {"source": Source(_read(file, MOST_BYTES), tidy(file.name))}
        if not pasted.strip():
            raise forms.ValidationError("Choose a file, or paste the cells.")
        return {"source": Source(pasted.encode(errors="replace"), "")}


class ColumnsForm(forms.Form):
    """Always unbound: it shows how the file was read, and `choices_in` reads what comes back."""

    def __init__(self, listing: Listing, columns: Columns, worksheet: str) -> None:
        super().__init__(use_required_attribute=False)
        if len(listing.worksheets) > 1:
            names = [(name, name) for name in listing.worksheets]
            self.fields["worksheet"] = forms.ChoiceField(
                choices=[("", "Whichever fits"), *names], initial=worksheet
            )
        rows = (
            (row.number, f"Row {row.number}: {', '.join(filter(None, row.cells))[:30]}")
            for row in listing.grid.rows[:HEADER_WITHIN]
        )
        self.fields["header_row"] = forms.ChoiceField(
            label="The headings are in",
            choices=[(NO_HEADER, "No row"), *rows],
            initial=listing.header_row,
        )
        for column, label, sample in _filled_columns(listing):
            self.fields[f"column_{column}"] = forms.ChoiceField(
                label=escape(label),
                choices=[("", "Leave out"), *columns.labels.items()],
                initial=listing.roles[column],
                help_text=escape(sample),  # help texts are shown as HTML
            )
        shown = [str(listing.header_row), ",".join(listing.roles), worksheet, listing.encoding]
        self.shown = "\n".join(shown)


class EncodingForm(forms.Form):
    """Always unbound, like `ColumnsForm`. With no listing, the file could not be read yet."""

    def __init__(self, data: bytes, listing: Listing | None = None) -> None:
        super().__init__(use_required_attribute=False)
        current = listing.encoding if listing else ""
        cells = (listing and listing.accented) or accented_cells(data)
        self.fields["encoding"] = forms.ChoiceField(
            label="Which spelling is right?",
            choices=[
                (encoding, f"{ENCODINGS[encoding]}: {names}")
                for encoding, names in readings(data, cells, current)
            ],
            initial=current,
            widget=forms.RadioSelect,
        )


def choices_in(post: QueryDict, columns: Columns) -> tuple[Choices, bool]:
    """What the coordinator chose, and whether that is what the preview was showing."""
    shown = [*post.get("shown", "").splitlines(), "", "", "", ""]
    header_shown, roles_shown, worksheet_shown, encoding_shown = shown[:4]
    worksheet, header = post.get("worksheet", ""), post.get("header_row", "")
    choices = Choices(worksheet, encoding=post.get("encoding", ""))
    # Another worksheet or encoding has another header, and another header has other columns.
    same_cells = worksheet == worksheet_shown and choices.encoding in ("", encoding_shown)
    if not (same_cells and header.isdecimal() and len(header) < 8):
        return choices, False
    choices = choices._replace(header_row=int(header))
    if header != header_shown:
        return choices, False
    chosen = (post.get(f"column_{n}", "") for n in range(roles_shown.count(",") + 1))
    roles = [role if role in columns.labels else "" for role in chosen]
    return choices._replace(roles=roles), ",".join(roles) == roles_shown


def _filled_columns(listing: Listing) -> Iterator[tuple[int, str, str]]:
    for column, heading in enumerate(listing.headings):
        cells = [cell for row in listing.rows[:50] if (cell := row.cell(column))]
        if heading or cells or listing.roles[column]:
            label = quoted(heading) if heading else f"Column {column + 1}"
            yield column, label, ", ".join(cell[:30] for cell in cells[:2])


class CheckInChoiceForm(forms.Form):
    checked_in = forms.BooleanField(label="They are here: check them in too", required=False)


class OverruleForm(forms.Form):
    why = forms.CharField(
        label="Why should these sheets count as written?",
        help_text="Your reason goes in the log and on the medal report.",
        max_length=500,
        error_messages={"required": "Give a reason, or correct the file and choose it again."},
    )


class EventFileForm(forms.Form):
    file = forms.FileField(
        label="Event file",
        allow_empty_file=True,
        help_text="Its name ends in .json.",
        error_messages={"required": "Choose the file."},
    )
    name = forms.CharField(
        label="Name for the copy",
        required=False,
        max_length=100,
        help_text="Needed only if the event is here already, so that you can tell the two apart.",
    )
    slug = forms.SlugField(required=False, max_length=60, widget=forms.HiddenInput)

    def clean_file(self) -> bytes:
        return _read(self.cleaned_data["file"], MOST_EVENT_BYTES)
