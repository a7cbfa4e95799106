"""uvicorn's httptools connection, with limits on what comes before a request reaches the gateway.

It overrides only methods that asyncio and httptools document as callbacks.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

SILENCE_SECONDS = 60  # for a request's headers to arrive, and then for each part of its body
MOST_HEADER_BYTES = 64_000
MOST_PIPELINED = 500  # requests sent without waiting for an answer, which no browser does


class LimitedConnection(HttpToolsProtocol):
    header_bytes = pipelined = requests_in_read = 0
    header_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.hang_up = transport.abort
        self.wait_for_headers()

    def data_received(self, data: bytes) -> None:
        self.header_bytes += len(data)
        self.requests_in_read = 0
        super().data_received(data)
        if self.header_bytes > MOST_HEADER_BYTES:
            self.hang_up()
        elif self.header_bytes and not self.header_timer:
            self.wait_for_headers()

    def on_body(self, body: bytes) -> None:
        self.stop_waiting()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self.stop_waiting()
        self.pipelined += self.requests_in_read > 0
        self.requests_in_read += 1
        if self.pipelined > MOST_PIPELINED:
            raise ValueError("Too many requests at once.")  # uvicorn answers 400 and closes
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_waiting()
        super().connection_lost(exc)

    def wait_for_headers(self) -> None:
        self.header_timer = asyncio.get_running_loop().call_later(SILENCE_SECONDS, self.hang_up)

    def stop_waiting(self) -> None:
        if self.header_timer:
            self.header_timer.cancel()
        self.header_bytes, self.header_timer = 0, None
