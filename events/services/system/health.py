"""Checks of the database, cache, worker and disk, for /healthz and the coordinator's warnings."""

import logging
import os
import shutil
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache

from events.models import Event
from events.services.backups.backups import missing_second_folder_message
from events.services.backups.folders import second_folder
from events.services.backups.snapshots import is_embedded
from events.services.printing.jobs import worker_is_alive
from events.services.system.warnings import SystemWarning, current_warnings

logger = logging.getLogger(__name__)

LOW_DISK_BYTES = 100 * 2**20


def check_parts() -> dict[str, bool]:
    return {
        "database": _passes(lambda: Event.objects.count() >= 0),
        "cache": _passes(lambda: cache.has_key("health") in (True, False)),
        "worker": _passes(worker_is_alive),
    }


def system_warnings() -> list[str]:
    """Messages about faults that could lose data, such as a nearly full disk."""
    warnings = current_warnings()
    if is_embedded():
        if (folder := second_folder()) and not os.path.isdir(folder):  # noqa: PTH112 (never raises)
            warnings[SystemWarning.SECOND_FOLDER] = missing_second_folder_message(folder)
        if (free := shutil.disk_usage(settings.DATA_DIR).free) < LOW_DISK_BYTES:
            warnings["disk"] = (
                f"This computer's disk has only {free // 2**20} MB left. Delete some files from "
                "it now: while it is full, no sheet can be saved."
            )
    return list(warnings.values())


def _passes(check: Callable[[], object]) -> bool:
    try:
        return bool(check())
    except Exception as error:  # each client library has errors of its own
        logger.warning("A health check failed: %s", error)
        return False
