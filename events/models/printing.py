"""PDFs and the jobs that make them, the worker's heartbeat, logos, and certificates handed out."""

from django.db import models
from django.utils import timezone

from events.models.event import Event
from events.models.season import Season


class JobState(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


class Queued(models.Model):
    """Work for the worker. See `services.common.queues`."""

    state = models.CharField(max_length=8, choices=JobState, default=JobState.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    due = models.DateTimeField(default=timezone.now)  # while it runs, the end of its lease

    class Meta:
        abstract = True


class JobsWithoutBulk(models.Manager["Job"]):
    def get_queryset(self) -> models.QuerySet["Job"]:
        return super().get_queryset().defer("content", "pdf")


class Job(Queued):
    """One PDF, from the request to the finished file. Any row can be deleted and made again."""

    # It is of an event or of a season.
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="jobs")
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="jobs")
    kind = models.CharField(max_length=20)
    game = models.PositiveSmallIntegerField(null=True)
    key = models.CharField(max_length=64)  # a digest of all that it shows, and of its design
    content = models.TextField()  # `Content.as_json`, until the PDF is made
    urgent = models.BooleanField(default=False)

    percent = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    pdf = models.BinaryField(default=b"")
    size = models.PositiveIntegerField(default=0)
    warnings = models.JSONField(default=list)

    objects = JobsWithoutBulk()

    class Meta:
        ordering = ["-urgent", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["event", "key"], name="one_job_a_content"),
            models.UniqueConstraint(fields=["season", "key"], name="one_season_job_a_content"),
        ]


class WorkerHeartbeat(models.Model):
    """The one row that every running worker keeps fresh."""

    at = models.DateTimeField(default=timezone.now)
    can_make_pdfs = models.BooleanField(default=True)

    class Meta:
        db_table = "events_pulse"


class Logo(models.Model):
    event = models.OneToOneField(Event, models.CASCADE, related_name="logo")
    png = models.BinaryField()


class PrintedCertificates(models.Model):
    """What a set of certificates said when it was last handed over for printing."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="printed_certificates")
    kind = models.CharField(max_length=20)
    heading = models.JSONField()  # the event's name, date and place
    certificates = models.JSONField()  # one object a page
    provisional = models.BooleanField(default=False)
    replaced = models.JSONField(default=list)  # sentences: what was wrong with the set before

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "kind"], name="one_set_a_kind")]
