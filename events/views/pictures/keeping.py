"""All of an event's pictures: looking, exporting and deleting."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from events.models import Event, PictureState
from events.services.pictures.images import image_of
from events.services.pictures.keeping import delete_pictures, export_pictures, where_filed
from events.services.pictures.waiting import put_back
from events.views.common.policies import coordinator, scorer
from events.views.common.responses import attachment, who
from events.views.common.sent_numbers import sent_number
from events.wording import counted

PICTURES_A_PAGE = 24


@scorer
@require_safe
def pictures(request: HttpRequest, event: Event) -> HttpResponse:
    kept = event.pictures.exclude(state=PictureState.DELETED).order_by("-pk")
    page = Paginator(kept, PICTURES_A_PAGE).get_page(request.GET.get("page"))
    filed = where_filed(event)
    context = {
        "title": "Pictures",
        "page": page,
        "cards": [(picture, filed.get(picture.key)) for picture in page],
        "newest": kept.first(),
    }
    return render(request, "pictures/pictures.html", context)


@scorer
@require_safe
def image(request: HttpRequest, event: Event, key: str) -> HttpResponse:
    picture = get_object_or_404(event.pictures.exclude(state=PictureState.DELETED), key=key)
    if not (jpeg := image_of(picture.key)):
        raise Http404
    return HttpResponse(jpeg, content_type="image/jpeg")


@scorer
@require_POST
def bring_back(request: HttpRequest, event: Event, key: str) -> HttpResponse:
    put_back(get_object_or_404(event.pictures, key=key), by=who(request))
    return redirect("reading", event.slug, key)


@coordinator
@require_safe
def export(request: HttpRequest, event: Event) -> HttpResponse:
    return attachment(export_pictures(event), f"{event.slug}-pictures.zip")


@coordinator
@require_POST
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    """One picture, or all up to the newest that the page knew of."""
    if "up_to" in request.POST:
        chosen = event.pictures.filter(pk__lte=sent_number(request, "up_to"))
    else:
        chosen = event.pictures.filter(pk=sent_number(request, "picture"))
    count = delete_pictures(event, list(chosen.values_list("key", flat=True)), by=who(request))
    messages.success(request, f"Deleted {counted(count, 'picture')}. No score has changed.")
    return redirect("pictures", event.slug)
