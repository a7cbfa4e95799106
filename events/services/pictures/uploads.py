"""The queue of files that the worker is to read."""

import logging
from contextlib import suppress
from datetime import timedelta
from pathlib import PureWindowsPath
from typing import NamedTuple

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from events.errors import Refusal
from events.models import Event, JobState, Upload
from events.services.common import queues
from events.services.common.changes import changing
from events.services.pictures.intake import Outcome, Source, read_file
from events.services.printing.jobs import run_waiting_jobs
from events.services.system.storage import refusing_storage_faults
from events.wording import counted, tidy
from reading.errors import Unreadable
from reading.picture_limits import HEAD, check_file

TASK = "events.tasks.read_upload"
FOLDER = "incoming"
KEPT_FOR = timedelta(days=2)
MOST_UNREAD = 500  # of one event
MOST_FROM_A_TABLE = 20  # in two days
NOT_SHARED = (
    "The worker could not find the file. Send it again. If this site runs on several machines, "
    "they must share one folder of pictures: see “Hosting” in the manual."
)

logger = logging.getLogger(__name__)


class DeskUploads(NamedTuple):
    unread: int
    refused: list[Outcome]
    last: int  # the newest upload that `refused` covers


def short_name(name: str) -> str:
    return tidy(PureWindowsPath(name).name)[-100:] or "A picture"


def receive(event: Event, file: "File[bytes]", source: Source) -> Upload:
    """Refuses at once what can be told without opening the file, and queues the rest."""
    require_open(event)
    _require_room(event, source)
    try:
        check_file(file.read(HEAD), file.size)
    except Unreadable as reason:
        raise Refusal(str(reason)) from None
    upload = Upload(event=event, **vars(source))
    with refusing_storage_faults():
        default_storage.save(_file_name(upload), file)
        upload.save()
    transaction.on_commit(lambda: queues.send(TASK, upload.pk))
    return upload


def outcomes_of(upload: Upload) -> list[Outcome]:
    return [Outcome(*stored) for stored in upload.outcomes]


def next_uploads() -> list[int]:
    """Only a few at a time, so that a PDF never queues behind a whole pile."""
    return list(queues.due(Upload.objects.all()).values_list("pk", flat=True)[:2])


def run_upload(upload_id: int) -> None:
    """Does nothing unless it is due. After a crash it goes on from the page that it was at."""
    run_waiting_jobs(only_urgent=True)
    if not (upload := queues.claim(Upload.objects.all(), upload_id)):
        return
    # After another worker takes it over, or a backup is restored, this matches nothing.
    held = Upload.objects.filter(key=upload.key, attempts=upload.attempts, state=JobState.RUNNING)
    source = Source(upload.name, upload.who, upload.from_table, upload.automatic)
    outcomes = outcomes_of(upload)
    try:
        for outcome in read_file(upload.event, _data(upload), source, skip=len(outcomes)):
            outcomes.append(outcome)
            if not held.update(outcomes=outcomes, due=timezone.now() + queues.LEASE):
                return
            run_waiting_jobs(only_urgent=True)
    except Refusal as refusal:
        outcomes.append(Outcome(upload.name, refusal=str(refusal)))
    except Exception:
        logger.exception("Attempt %s at reading a picture failed", upload.attempts)
        held.update(state=JobState.WAITING, due=timezone.now() + queues.RETRY_AFTER)
        return
    # The webcam and a table's phone are told of a refusal there and then.
    is_refused = any(each.refusal for each in outcomes)
    needs_notice = is_refused and not (upload.automatic or upload.from_table)
    with changing(upload.event, by=upload.who, even_when_finalised=True) as change:
        done = held.update(state=JobState.DONE, outcomes=outcomes, needs_notice=needs_notice)
        if done and needs_notice:
            change.log(f"Sent a picture that could not be read: {upload.name}")
    if done:
        default_storage.delete(_file_name(upload))
        _delete_old_uploads()


def uploads_at_the_desk(event: Event) -> DeskUploads:
    refused = list(event.uploads.filter(needs_notice=True))
    outcomes = [each for upload in refused for each in outcomes_of(upload) if each.refusal]
    unread = queues.unfinished(event.uploads.filter(automatic=False)).count()
    return DeskUploads(unread, outcomes, refused[-1].pk if refused else 0)


def dismiss_refusals(event: Event, *, up_to: int, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        if seen := event.uploads.filter(needs_notice=True, pk__lte=up_to).update(
            needs_notice=False
        ):
            change.log(f"Cleared the note of {counted(seen, 'file')} that could not be read")


def require_open(event: Event) -> None:
    if event.finalised:
        raise Refusal(
            f"{event.name} is finalised, so it takes no more sheets. "
            "To correct one, reopen it on the Medals page."
        )


def _require_room(event: Event, source: Source) -> None:
    if queues.unfinished(event.uploads.all()).count() >= MOST_UNREAD:
        raise Refusal(f"{MOST_UNREAD} files are still to be read. Wait, then send this again.")
    theirs = event.uploads.filter(from_table=source.from_table)
    if source.from_table and theirs.count() >= MOST_FROM_A_TABLE:
        raise Refusal("This table has sent too many pictures. Please hand the sheet in instead.")


def _data(upload: Upload) -> bytes:
    if upload.attempts > queues.MOST_ATTEMPTS:
        raise Refusal("The reader failed on this file each time. Take it again, or type the sheet.")
    try:
        with default_storage.open(_file_name(upload)) as file:
            return bytes(file.read())
    except FileNotFoundError:
        raise Refusal(NOT_SHARED) from None


def _file_name(upload: Upload) -> str:
    return f"{FOLDER}/{upload.key}"


def _delete_old_uploads() -> None:
    """A crash or a restore can leave a file with no row, and it may say where it was taken."""
    before = timezone.now() - KEPT_FOR
    Upload.objects.filter(state=JobState.DONE, at__lt=before).delete()
    with suppress(OSError):
        for name in default_storage.listdir(FOLDER)[1]:
            is_old = default_storage.get_modified_time(f"{FOLDER}/{name}") < before
            if is_old and not Upload.objects.filter(key=name).exists():
                default_storage.delete(f"{FOLDER}/{name}")
