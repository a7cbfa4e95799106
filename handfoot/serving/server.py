"""Running waitress, with the worker and the timed backups, until told to stop."""

import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import waitress
from django.conf import settings
from django.db import connection
from waitress.server import BaseWSGIServer

from events.services.system.backups import MINUTES_BETWEEN_BACKUPS, back_up_changes
from handfoot.application import load_application
from handfoot.serving.channel import HallChannel
from handfoot.serving.lanes import Lanes
from handfoot.serving.supervisor import supervised_worker

logger = logging.getLogger(__name__)


def run_server(sockets: list[socket.socket], *, when_ready: Callable[[], None]) -> None:
    connections: dict[int, object] = {}
    # Windows can watch 512 sockets, and macOS opens 256 files unless asked for more.
    most = min(480 if sys.platform == "win32" else 1000, _open_files_allowed() - 100)
    server = waitress.create_server(
        load_application(),
        map=connections,
        sockets=sockets,
        _dispatcher=Lanes(),
        connection_limit=most,
        cleanup_interval=1,
        asyncore_use_poll=True,
        max_request_body_size=2 * settings.LARGEST_BACKUP_UPLOAD,
        max_request_header_size=32_768,
        clear_untrusted_proxy_headers=not settings.PROXIES,
        ident="handfoot",
    )
    for listener in connections.values():
        if isinstance(listener, BaseWSGIServer):
            listener.channel_class = HallChannel

    def share_connections() -> None:
        """Be patient with weak Wi-Fi, until idle phones would leave the desk no way in."""
        server.adj.channel_timeout = 0.5 if len(connections) > 0.7 * most else 20

    # A save waits for its turn again after each query, so turns must be short.
    sys.setswitchinterval(0.001)
    _stop_on_signals()
    with ExitStack() as running:
        running.enter_context(repeating(back_up_changes, seconds=60 * MINUTES_BETWEEN_BACKUPS))
        running.enter_context(repeating(share_connections, seconds=0.5))
        if not settings.REDIS_URL:
            running.enter_context(supervised_worker())
        when_ready()
        connection.close()
        server.run()  # it lets the requests in hand finish before it returns


@contextmanager
def repeating(chore: Callable[[], None], *, seconds: float) -> Iterator[None]:
    """Do the chore every so often, and once more at the end."""
    stopping = threading.Event()

    def keep_at_it() -> None:
        last = False
        while not last:
            last = stopping.wait(seconds)
            try:
                chore()
            except Exception:  # whatever it was, the next time must still come
                logger.exception("%s failed.", chore.__name__)

    thread = threading.Thread(target=keep_at_it, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(timeout=30)


def _stop_on_signals() -> None:
    # SIGHUP and SIGBREAK come from closing the window, on Unix and on Windows.
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        under_nohup = name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
        if number and not under_nohup:
            signal.signal(number, lambda *_: sys.exit(0))


def _open_files_allowed() -> int:
    wanted = 2048
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed
