import io

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from events.services.printing.logos import change_paper_options, logo_of
from tests.builders import BY, make_event, text_of
from tests.forms import Form


def png(colour):
    Image.new("RGB", (4, 4), colour).save(picture := io.BytesIO(), "PNG")
    return picture.getvalue()


def test_an_old_tab_does_not_remove_a_logo_that_it_never_showed(coordinator, db):
    event = make_event()
    change_paper_options(event, by=BY, logo=png("red"))
    address = reverse("printing-options", args=[event.slug])
    old, new = (Form.on(coordinator, address, "Save") for _ in range(2))
    new.send(logo=SimpleUploadedFile("logo.png", png("blue")))
    assert "Changed the logo" in text_of(old.send(remove_logo="on"))
    assert Image.open(io.BytesIO(logo_of(event))).getpixel((0, 0)) == (0, 0, 255, 255)
