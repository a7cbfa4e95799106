"""Who may work on an event, and the links that let them in."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from events.models.event import Event


class Role(models.TextChoices):
    COORDINATOR = "coordinator", "Coordinator"
    SCORER = "scorer", "Scorer"


class Membership(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=12, choices=Role)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["event", "user"], name="one_role_an_event")]


class SignInLink(models.Model):
    """Signs its user in, once. Only a digest is stored, so a backup lets nobody in."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    made = models.DateTimeField(default=timezone.now)
