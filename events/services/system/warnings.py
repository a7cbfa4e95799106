"""Faults of background work, which has no page of its own to show them on."""

import logging
from enum import StrEnum

from django.core.cache import cache

logger = logging.getLogger(__name__)


class SystemWarning(StrEnum):
    BACKUP = "warning:backup"
    SECOND_FOLDER = "warning:second-folder"
    WORKER = "warning:worker"


def report(warning: SystemWarning, message: str) -> None:
    """Show the message to the coordinator until the warning is cleared."""
    if cache.get(warning) != message:
        logger.warning(message)
    cache.set(warning, message, timeout=None)


def clear(warning: SystemWarning) -> None:
    cache.delete(warning)


def current_warnings() -> dict[str, str]:
    return cache.get_many(SystemWarning)
