"""Proof that a posted form has made its change, so that a repeat of it makes no other."""

from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    digest = models.CharField(max_length=64, unique=True)  # of the post's token and content
    what = models.TextField()  # the change, as the log has it
    address = models.TextField(blank=True)  # where the browser was sent afterwards
    at = models.DateTimeField(default=timezone.now)
