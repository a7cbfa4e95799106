"""Opens the window, and runs the server behind it. Any failure is explained in the window."""

import os
import threading
import traceback
from contextlib import suppress
from typing import Any

from events.errors import Refusal
from handfoot.data_folder import LOG_FILE, data_folder
from handfoot.window.window import Window


def open_window(**options: Any) -> None:
    """Returns when the window has closed. The options are those of `Hosting`."""
    window = Window()
    server = threading.Thread(target=_host, args=(window, options))
    server.start()
    try:
        window.run()
    finally:
        window.stopping.set()
        server.join()


def _host(window: Window, options: dict[str, Any]) -> None:
    try:
        if refusal := _refusal_of_hosting(window, options):
            _fail(window, refusal, refusal)
        else:
            window.later(window.close)
    except Exception as error:
        advice = "Start handfoot again. If this comes back, install it again: your events are kept."
        _fail(window, f"Something unexpected went wrong: {error}. {advice}", traceback.format_exc())


def _refusal_of_hosting(window: Window, options: dict[str, Any]) -> str:
    import django
    from django.core.exceptions import ImproperlyConfigured

    try:
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "handfoot.settings")
        django.setup()
        from handfoot.window.hosting import Hosting

        Hosting(window, **options).run()
    except (Refusal, ImproperlyConfigured) as refusal:
        return str(refusal)
    return ""


def _fail(window: Window, explanation: str, details: str) -> None:
    where = "No log could be written."
    with suppress(OSError):
        log = data_folder() / LOG_FILE
        log.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8") as lines:
            print(details, file=lines)
        where = f"The log, for anyone who helps you, is {log}"
    window.later(window.show_failure, explanation, where)
