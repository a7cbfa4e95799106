"""People, who outlast an event."""

from uuid import uuid4

from django.conf import settings
from django.db import models

NAME_LENGTH = 80


class Person(models.Model):
    """Two people may share a name, so only `key` says who someone is in an exported file."""

    key = models.UUIDField(default=uuid4, db_index=True)
    name = models.CharField(max_length=NAME_LENGTH)
    # None for a laptop's people, and for those of a hosted site's owner.
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="people"
    )
    # For the coordinator alone: never in a public or scorer's page, a log or an exported file.
    phone = models.CharField(max_length=40, blank=True)
    email = models.EmailField(blank=True)
    practice = models.BooleanField(default=False)  # made for a practice event, so not listed
    # A merged record stays, so that its key is still known and the merge can be undone.
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, related_name="merged")
    before_merge = models.JSONField(null=True)  # a `services.people.merging.Before`
    known_apart = models.ManyToManyField("self")  # those with a similar name who are someone else

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name
