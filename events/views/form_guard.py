"""Runs a view under `services.form_guard`. Every policy does so for every post."""

import hashlib
import re
from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac

from events.errors import Refusal
from events.models import Receipt
from events.services.form_guard import Post, Repeated, handling
from events.views.responses import page_posted_from, refused

_TOKEN = re.compile(r"([0-9a-f]{16})\.([0-9a-f]{0,16})")


def answer_guarded(request: HttpRequest, view: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    token = _TOKEN.fullmatch(request.POST.get("form_token", ""))
    if token is None:
        try:
            return view()
        except Refusal as refusal:
            return refused(request, refusal)
    post = Post(page=token[1], seen=token[2], digest=_digest(request))
    receipts = Receipt.objects.filter(digest=post.digest)
    if receipt := receipts.first():
        return _answer_repeat(request, receipt)
    try:
        with handling(post):
            response = view()
    except Repeated:
        return _answer_repeat(request, receipts.get())
    except Refusal as refusal:
        if post.receipt:  # the first of two steps went through, and the post may be tried again
            receipts.delete()
        return refused(request, refusal)
    if post.receipt and (address := response.get("Location")):
        receipts.update(address=address)
    return response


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
