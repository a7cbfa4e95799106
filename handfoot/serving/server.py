"""Running uvicorn, with the worker and the timed backups, until told to stop."""

import logging
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import uvicorn
from django.conf import settings
from django.db import connection

from events.network import Listening, record_listening
from events.services.backups.backups import MINUTES_BETWEEN_BACKUPS, back_up_changes
from events.services.system.database import prepare_database
from handfoot.application import load_application
from handfoot.logs import log_to_file
from handfoot.serving.gateway import Gateway
from handfoot.serving.sockets import open_sockets
from handfoot.serving.supervisor import supervise_worker

logger = logging.getLogger(__name__)


def prepare_server(host: str, port: int | None, *, demo: bool) -> list[socket.socket]:
    """Call it with `sole_use` of the data folder."""
    sockets = open_sockets(host, port)
    prepare_database()
    record_listening(Listening(*sockets[0].getsockname()[:2]))
    log_to_file(settings.LOG_FILE)
    if demo:
        from events.services.setup.demo import add_demo_event  # an ordinary start need not load it

        add_demo_event()
    return sockets


def run_server(
    sockets: list[socket.socket], *, when_ready: Callable[[Callable[[], None]], None]
) -> None:
    """`when_ready` is given the function that stops the server."""
    gateway = Gateway(load_application())
    config = uvicorn.Config(
        gateway,
        loop="handfoot.serving.connection:EventLoop",
        log_config=None,
        access_log=False,
        proxy_headers=False,  # a phone must not be able to claim the laptop's address
        lifespan="off",
        ws="none",
        timeout_keep_alive=20,
        timeout_graceful_shutdown=3,  # for clients; a save under way always finishes
    )
    server = uvicorn.Server(config)
    # Stopping cuts off clients that have stalled, and uvicorn would print a traceback for each.
    logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
    logging.getLogger("uvicorn.error").addFilter(_is_not_a_hang_up)
    _allow_many_connections()
    with ExitStack() as running:
        running.enter_context(in_background(keep_backing_up))
        if not settings.REDIS_URL:
            running.enter_context(in_background(supervise_worker))
        running.callback(gateway.lanes.finish)  # before the last backup
        when_ready(lambda: setattr(server, "should_exit", True))
        connection.close()
        server.run(sockets)


@contextmanager
def in_background(work: Callable[[threading.Event], None]) -> Iterator[None]:
    """Runs `work` in a thread. When the block ends, the event that it was given is set."""
    stopping = threading.Event()
    thread = threading.Thread(target=work, args=[stopping], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(timeout=30)


def keep_backing_up(stopping: threading.Event) -> None:
    """Every few minutes, and once more at the end."""
    last = False
    while not last:
        last = stopping.wait(60 * MINUTES_BETWEEN_BACKUPS)
        try:
            back_up_changes()
        except Exception:  # whatever it was, the next time must still come
            logger.exception("The timed backup failed.")


def _is_not_a_hang_up(record: logging.LogRecord) -> bool:
    """uvicorn writes to a closed connection, and logs it, when a pipelining client hangs up."""
    return not (record.exc_info and "the handler is closed" in str(record.exc_info[1]))


def _allow_many_connections() -> None:
    """Each connection is an open file, and macOS allows 256 unless asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = 10_240 if hard == resource.RLIM_INFINITY else min(10_240, hard)
        if 0 <= soft < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
