"""The limits on one connection, against a uvicorn on 127.0.0.1 that answers with fixed bytes."""

import asyncio
import socket
from contextlib import suppress

import pytest
import uvicorn

from handfoot.serving import connection

REQUEST = b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"
CHUNKED = b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"


async def application(scope, receive, send):
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"answered"})


def answers_to(parts, pause=0.0):
    """How many requests are answered before the server closes the connection, as it must."""

    async def visit(listener):
        options = {"log_config": None, "lifespan": "off", "ws": "none", "timeout_keep_alive": 60}
        config = uvicorn.Config(application, **options)
        server, received = uvicorn.Server(config), b""
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        try:
            with suppress(ConnectionError):
                for part in parts:
                    writer.write(part)
                    await writer.drain()
                    await asyncio.sleep(pause)
            with suppress(ConnectionError):
                while more := await asyncio.wait_for(reader.read(2**16), 20):
                    received += more
        finally:
            writer.close()
            server.should_exit = True
            await serving
        return received.count(b"answered")

    runner = asyncio.Runner(loop_factory=connection.EventLoop)
    with runner, socket.create_server(("127.0.0.1", 0)) as listener:
        return runner.run(visit(listener))


@pytest.mark.parametrize("parts", [[], [REQUEST[:20]], [REQUEST, REQUEST[:20]]], ids=range(3))
def test_headers_that_never_finish_are_hung_up_on(monkeypatch, parts):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 1)
    assert answers_to(parts, pause=0.2) == parts.count(REQUEST)


def test_a_trickle_of_headers_does_not_put_off_the_deadline(monkeypatch):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 0.3)
    assert answers_to([bytes([byte]) for byte in REQUEST], pause=0.05) == 0


def test_a_slow_body_may_take_longer_than_the_deadline(monkeypatch):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 1)
    head = b"POST / HTTP/1.1\r\nConnection: close\r\nContent-Length: 1000000\r\n\r\n"
    assert answers_to([head, *10 * [100_000 * b"x"]], pause=0.15) == 1


@pytest.mark.parametrize("start", [b"GET /", REQUEST[:-2] + b"X: ", CHUNKED + b"0\r\nX: "])
def test_an_endless_address_header_or_trailer_is_hung_up_on(start):
    assert answers_to([start, 1_000_000 * b"x"], pause=0.1) == 0


def test_requests_sent_together_are_answered_up_to_a_limit():
    last = REQUEST.replace(b"Host", b"Connection: close\r\nHost")
    assert answers_to([99 * REQUEST + last]) == 100
    assert answers_to([2000 * REQUEST]) <= connection.MOST_PIPELINED


def test_a_request_that_asks_for_another_protocol_is_answered_and_so_is_the_next():
    upgrade = REQUEST.replace(b"Host", b"Connection: Upgrade\r\nUpgrade: h2c\r\nHost")
    last = REQUEST.replace(b"Host", b"Connection: close\r\nHost")
    assert answers_to([upgrade, last], pause=0.2) == 2
