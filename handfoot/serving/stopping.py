"""The ways in which a console tells the server to stop."""

import ctypes
import signal
import sys
import time
from collections.abc import Callable

from events.services.backups.backups import back_up_changes

_CTRL_CLOSE_EVENT = 2  # the higher ones are signing out and shutting down
_handlers: list[object] = []  # Windows holds only a pointer to each


def stop_with_console(stop: Callable[[], None]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        under_nohup = name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
        if number and not under_nohup:
            signal.signal(number, lambda *_: stop())
    if sys.platform == "win32":

        def on_console_event(event: int) -> bool:
            """Windows ends the process when this returns, or after five seconds."""
            if event >= _CTRL_CLOSE_EVENT:
                stop()
                back_up_changes()  # now, since an orderly stop may not be given time to finish
                time.sleep(5)
            return False

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
