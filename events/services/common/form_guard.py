"""The guard on every form: a repeated post acts once, and an outdated one undoes nothing unseen.

Each form carries a token that names its page and the event's version at the time. While a view
handles a post, `changing` asks this module about it inside the change's own transaction. A command,
or a post with no token, is not guarded.
"""

import secrets
from collections.abc import Iterator, Set
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from textwrap import shorten

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.formats import time_format

from events.errors import Refusal
from events.models import Event, LogEntry, Receipt
from events.wording import counted

MOST_CHANGES_TOLD = 5


@dataclass
class Post:
    page: str  # random, and different for each page shown
    seen: str  # the version of the event that the page showed; blank if it showed none
    digest: str
    receipt: Receipt | None = None  # set once it has changed something
    was_outdated: bool = False


class Repeated(Exception):
    """The post has already made its change."""


class Outdated(Refusal):
    """The post would overwrite changes that its page did not show."""

    def __init__(self, unseen: list[LogEntry]) -> None:
        told = [_told(entry) for entry in unseen[-MOST_CHANGES_TOLD:]]
        if earlier := len(unseen) - len(told):
            told.insert(0, f"{counted(earlier, 'earlier change')}.")
        super().__init__(
            "Nothing was changed, because this happened after the page was opened: "
            f"{' '.join(told)} Look it over, and press the button again if you still want to."
        )


def _told(entry: LogEntry) -> str:
    when = time_format(timezone.localtime(entry.at), "g:i A")
    return f"{entry.what.rstrip('.')} ({entry.who}, {when}). {shorten(entry.why, 300)}".strip()


_post: ContextVar[Post | None] = ContextVar("post", default=None)


@contextmanager
def handling(post: Post) -> Iterator[None]:
    before = _post.set(post)
    try:
        yield
    finally:
        _post.reset(before)


def current_page() -> str:
    """The page whose post is being handled, or nothing."""
    post = _post.get()
    return post.page if post else ""


def new_token(event: Event | None) -> str:
    return f"{secrets.token_hex(8)}.{event.version if event else ''}"


def is_unfinished() -> bool:
    """Whether the post has neither made its change nor been told what it missed."""
    post = _post.get()
    return bool(post and not post.receipt and not post.was_outdated)


def refuse_repeat() -> None:
    """Checked before the view, and again under the lock, since copies can arrive together."""
    post = _post.get()
    if post and not post.receipt and Receipt.objects.filter(digest=post.digest).exists():
        raise Repeated


def refuse_outdated(event: Event, edited: Set[str]) -> None:
    """Refuse if another page or a command has edited any of these since the post's page."""
    post = _post.get()
    if not post or not edited or post.seen in ("", event.version):
        return
    last_seen = event.log.filter(version=post.seen).values_list("pk", flat=True).first() or 0
    since = event.log.filter(pk__gt=last_seen).exclude(page=post.page).exclude(edited=[])
    if unseen := [entry for entry in since.order_by("pk") if not edited.isdisjoint(entry.edited)]:
        post.was_outdated = True
        raise Outdated(unseen)


def issue_receipt(what: str) -> None:
    """Call it in the transaction that makes the change, so that both are stored or neither."""
    post = _post.get()
    if post and not post.receipt:
        try:
            with transaction.atomic():
                post.receipt = Receipt.objects.create(digest=post.digest, what=what)
        except IntegrityError:
            raise Repeated from None


def withdraw_receipt() -> None:
    """For a post that was refused after its first step went through, so it can be sent again."""
    post = _post.get()
    if post and post.receipt:
        Receipt.objects.filter(digest=post.digest).delete()
        post.receipt = None
