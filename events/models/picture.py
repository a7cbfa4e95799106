"""Photographed scoresheets. The image files are in Django's storage, named by their keys."""

import secrets

from django.db import models
from django.utils import timezone

from events.models.event import Event
from events.models.printing import Queued
from reading.readings import SheetReading
from reading.sheet_code import SheetCode


def new_picture_key() -> str:
    return secrets.token_hex(12)


class Sent(models.Model):
    """Where a file or a picture came from."""

    key = models.CharField(max_length=24, default=new_picture_key, db_index=True)
    name = models.CharField(max_length=120)
    who = models.CharField(max_length=150)
    at = models.DateTimeField(default=timezone.now)
    from_table = models.CharField(max_length=32, blank=True)  # its token, if its own phone sent it

    class Meta:
        abstract = True


class Upload(Sent, Queued):
    """A file on its way through the worker. It is deleted once it has been read."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="uploads")
    automatic = models.BooleanField(default=False)  # the webcam took it by itself
    outcomes = models.JSONField(default=list)  # an `Outcome` for each page read so far
    needs_notice = models.BooleanField(default=False)  # the desk is to be told of a refused page

    class Meta:
        ordering = ["pk"]


class PictureState(models.TextChoices):
    WAITING = "waiting", "Waiting at the desk"
    KEPT = "kept", "Kept with its sheet"
    SET_ASIDE = "set-aside", "Set aside"
    DELETED = "deleted", "Deleted"


class Picture(Sent):
    """One page of a sheet, straightened, and what was read from it."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="pictures")
    state = models.CharField(max_length=10, choices=PictureState, default=PictureState.WAITING)
    digest = models.CharField(max_length=64, blank=True)  # of the image, to notice a repeat
    code_text = models.CharField(max_length=60)  # a `SheetCode`, rewritten when a scorer places it
    placed = models.BooleanField(default=False)  # a scorer has said whose paper it is
    read = models.JSONField(default=list)  # `SheetReading.as_json`

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["event", "key"], name="one_picture_a_key")]

    def __str__(self) -> str:
        code = self.code
        paper = f"table {code.table} of game {code.game}" if code.table else "a spare sheet"
        return f"page {code.page} of {paper}" if code.pages > 1 else paper

    @property
    def code(self) -> SheetCode:
        code = SheetCode.parse(self.code_text)
        assert code
        return code

    @property
    def reading(self) -> SheetReading:
        return SheetReading.from_json(self.read)
