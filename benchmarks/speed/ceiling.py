"""The most that the server could do: uvicorn answering fixed bytes, with no Django behind it."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

_OPTIONS = ("--no-access-log", "--no-proxy-headers", "--lifespan", "off", "--log-level", "error")


@cache
def _filler(size: int) -> bytes:
    return b"x" * size


async def fixed_bytes(scope, receive, send) -> None:
    """/SIZE answers with that many bytes."""
    body = _filler(int(scope["path"][1:]))
    headers = [(b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": body})


@contextmanager
def ceiling_server() -> Iterator[str]:
    """Runs that server, and yields its address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "uvicorn", f"{__name__}:fixed_bytes", "--port", str(port)]
    with subprocess.Popen([*command, "--http", "httptools", *_OPTIONS]) as process:
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
