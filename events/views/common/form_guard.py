"""Runs a post under `services.common.form_guard`. Every access policy applies it."""

import hashlib
import re
from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac

from events.models import Receipt
from events.services.common.form_guard import Post, Repeated, handling, refuse_repeat
from events.views.common.responses import page_posted_from

_TOKEN = re.compile(r"([0-9a-f]{16})\.([0-9a-f]{0,16})")


def guard_posts(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        token = _TOKEN.fullmatch(request.POST.get("form_token", ""))
        if token is None:
            return view(request, **arguments)
        post = Post(page=token[1], seen=token[2], digest=_digest(request))
        receipts = Receipt.objects.filter(digest=post.digest)
        try:
            with handling(post):
                refuse_repeat()
                response = view(request, **arguments)
        except Repeated:
            return _answer_repeat(request, receipts.get())
        if post.receipt and (address := response.get("Location")):
            receipts.update(address=address)
        return response

    return guarded


def _answer_repeat(request: HttpRequest, receipt: Receipt) -> HttpResponseBase:
    if request.user.is_authenticated:  # players' pages show no messages
        messages.info(request, f"That was already done, and was not done again: {receipt.what}")
    return redirect(receipt.address or page_posted_from(request) or request.path)


def _digest(request: HttpRequest) -> str:
    """Keyed, because a post can hold a team's code."""
    fields = [each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken"]
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            content = hashlib.sha256()
            for chunk in upload.chunks():
                content.update(chunk)
            upload.seek(0)
            fields.append((name, [content.hexdigest()]))
    return salted_hmac("receipt", ascii((request.path, fields)), algorithm="sha256").hexdigest()
