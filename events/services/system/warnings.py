"""Faults of background work, which has no page of its own to show them on."""

import logging
from enum import StrEnum

from django.core.cache import cache

logger = logging.getLogger(__name__)


class Trouble(StrEnum):
    BACKUP = "trouble:backup"
    SECOND_FOLDER = "trouble:second-folder"
    WORKER = "trouble:worker"


def report(trouble: Trouble, message: str) -> None:
    """Show the message to the coordinator until the trouble is over."""
    if cache.get(trouble) != message:
        logger.warning(message)
    cache.set(trouble, message, timeout=None)


def over(trouble: Trouble) -> None:
    cache.delete(trouble)


def current_troubles() -> dict[str, str]:
    return cache.get_many(Trouble)
