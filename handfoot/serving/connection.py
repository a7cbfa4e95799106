"""Limits on what a client may send before its request is whole, which uvicorn does not set.

uvicorn's `--loop` option takes `EventLoop`, which puts a `Guard` in front of each connection.
"""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Any

import httptools

if sys.platform == "win32":
    from asyncio import ProactorEventLoop as Loop
else:
    from uvloop import Loop

SILENCE_SECONDS = 60  # for a request's headers to arrive, and then for each part of its body
MOST_HEADER_BYTES = 64_000
MOST_PIPELINED = 500  # requests sent without waiting for an answer, which no browser does


class EventLoop(Loop):
    async def create_server(self, protocol: Any, *address: Any, **options: Any) -> Any:  # type: ignore[override]
        server: Any = await super().create_server(lambda: Guard(protocol()), *address, **options)
        for listener in server.sockets:  # or the system takes megabytes for a client that stalls
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 160_000)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)  # finds phones that left
        return server


class Guard(asyncio.Protocol):
    """Passes everything on to uvicorn's protocol. It parses only to see where requests end."""

    header_bytes = pipelined = requests_in_read = 0
    header_timer: asyncio.TimerHandle | None = None

    def __init__(self, http: Any) -> None:
        self.http = http
        self.parser = httptools.HttpRequestParser(self)
        self.pause_writing, self.resume_writing = http.pause_writing, http.resume_writing  # type: ignore[method-assign]

    def connection_made(self, transport: Any) -> None:
        self.http.connection_made(transport)
        self.hang_up = transport.abort
        self.wait_for_headers()

    def data_received(self, data: bytes) -> None:
        self.header_bytes += len(data)
        self.requests_in_read = 0
        with suppress(httptools.HttpParserError, httptools.HttpParserUpgrade):  # uvicorn answers
            self.parser.feed_data(data)
        if self.header_bytes > MOST_HEADER_BYTES or self.pipelined > MOST_PIPELINED:
            self.hang_up()
            return
        if self.header_bytes and not self.header_timer:
            self.wait_for_headers()
        self.http.data_received(data)

    def on_body(self, body: bytes) -> None:
        self.stop_waiting()

    def on_message_complete(self) -> None:
        self.stop_waiting()
        self.pipelined += self.requests_in_read > 0
        self.requests_in_read += 1

    def connection_lost(self, error: Exception | None) -> None:
        self.stop_waiting()
        del self.parser  # it refers back to this object
        self.http.connection_lost(error)

    def wait_for_headers(self) -> None:
        self.header_timer = asyncio.get_running_loop().call_later(SILENCE_SECONDS, self.hang_up)

    def stop_waiting(self) -> None:
        if self.header_timer:
            self.header_timer.cancel()
        self.header_bytes, self.header_timer = 0, None
