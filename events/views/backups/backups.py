"""Backups: the list, the second folder, downloading and restoring."""

from typing import IO

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.forms.backups.backups import RestoreForm, SecondFolderForm
from events.models import Event
from events.services.access.sign_in_links import coordinator_link
from events.services.backups.backups import (
    MINUTES_BETWEEN_BACKUPS,
    choose_second_folder,
    fresh_backup,
)
from events.services.backups.folders import (
    backups_in,
    choice_version,
    find_backup,
    new_backup_name,
    removable_drives,
    second_folder,
)
from events.services.backups.pictures import missing_pictures_note
from events.services.backups.restoring import restore
from events.services.backups.snapshots import is_embedded, require_embedded
from events.services.system.storage import backups_folder
from events.views.common.policies import owner
from events.views.common.responses import attachment, form_page, posted, refusals_on
from events.wording import counted


@owner
def backups(request: HttpRequest) -> HttpResponse:
    if not is_embedded():
        return render(request, "backups/hosted.html", {"title": "Backups"})
    form = SecondFolderForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            choose_second_folder(form.cleaned_data["folder"], request.POST.get("seen"))
            messages.success(request, "Every backup will be copied there too.")
            return redirect("backups")
    context = {
        "title": "Backups",
        "form": form,
        "minutes": MINUTES_BETWEEN_BACKUPS,
        "folder": backups_folder(),
        "second_folder": second_folder(),
        "seen": choice_version(),
        "drives": removable_drives(),
        "page": Paginator(backups_in(backups_folder()), 10).get_page(request.GET.get("page")),
    }
    return render(request, "backups/backups.html", context)


@owner
@require_POST
def stop_second_folder(request: HttpRequest) -> HttpResponse:
    choose_second_folder("", request.POST.get("seen"))
    messages.success(request, "Backups are now kept on this computer only.")
    return redirect("backups")


@owner
def download(request: HttpRequest) -> HttpResponse:
    return attachment(fresh_backup(), new_backup_name("download"))


@owner
def restore_upload(request: HttpRequest) -> HttpResponse:
    require_embedded()
    form = RestoreForm(posted(request), request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        with refusals_on(form):
            return _restore(request, file, file.name)
    intro = (
        "The backup takes the place of every event on this computer. It is checked first, and "
        "what it replaces is kept on the Backups page. Scorers will need new links."
    )
    return form_page(request, form, title="Restore a backup", button="Restore it", intro=intro)


@owner
@require_POST
def restore_kept(request: HttpRequest) -> HttpResponse:
    require_embedded()
    backup = find_backup(request.POST.get("name", ""))
    with backup.path.open("rb") as file:
        return _restore(request, file, "That backup")


def _restore(request: HttpRequest, file: IO[bytes], name: str) -> HttpResponse:
    restore(file, name, database_in_use=True, session=request.session.session_key or "")
    events = counted(Event.objects.count(), "event")
    messages.success(
        request,
        f"The backup is restored, with {events}. Scorers need new links. To undo this, go to "
        "Backups and restore the one marked “before restore”.",
    )
    if note := missing_pictures_note():
        messages.warning(request, note)
    return redirect(coordinator_link())  # the restored database may know this user by another id
