"""The event's own logo, and the other choices that only its printed documents show."""

from events.models import Event, Logo
from events.printing.logo import as_logo
from events.services.common.changes import changing, inside_change
from events.wording import listed, tidy


def logo_of(event: Event) -> bytes | None:
    png = Logo.objects.filter(event=event).values_list("png", flat=True).first()
    return bytes(png) if png else None


@inside_change
def store_logo(event: Event, upload: bytes) -> None:
    Logo.objects.update_or_create(event=event, defaults={"png": as_logo(upload)})


def copy_logo(source: Event, copy: Event) -> None:
    if png := logo_of(source):
        Logo.objects.create(event=copy, png=png)


def change_paper_options(
    event: Event, *, by: str, logo: bytes = b"", remove_logo: bool = False, **options: str
) -> None:
    """`options` are paper, signer and signer_title. They can change after finalising."""
    with changing(event, by=by, even_when_finalised=True) as change:
        told = []
        for key, value in options.items():
            if getattr(event, key) != tidy(value):
                setattr(event, key, tidy(value))
                told.append(f"the {key.replace('_', ' ')} to {tidy(value) or 'none'}")
        if logo:
            store_logo(event, logo)
            change.edits("logo")
            told.append("the logo")
        elif remove_logo and Logo.objects.filter(event=event).delete()[0]:
            change.edits("logo")
            told.append("the logo to none")
        if told:
            change.log(f"Changed {listed(told)}")
