"""How another program asks the open window to come forward or to close.

A signal is a file in the data folder, so nothing on the network can send one.
"""

import time
from pathlib import Path
from typing import Literal

from django.conf import settings

Signal = Literal["show", "close"]
ANSWER_SECONDS = 5


def send(signal: Signal) -> bool:
    """Whether a window took it."""
    _file(signal).touch()
    deadline = time.monotonic() + ANSWER_SECONDS
    while _file(signal).exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    return not take(signal)


def take(signal: Signal) -> bool:
    try:
        _file(signal).unlink()
    except OSError:  # not sent, or on Windows still being written
        return False
    return True


def _file(signal: Signal) -> Path:
    return Path(settings.DATA_DIR, f"window.{signal}")
