"""How long the desk and the phones wait beside clients that never read, or never finish a post."""

import socket
from contextlib import ExitStack

from benchmarks.speed.desk import Desk
from benchmarks.speed.field import SLUG
from benchmarks.speed.measuring import milliseconds
from tests.server import Browser, Server

CLIENTS = 200
_HOST = b" HTTP/1.1\r\nHost: 127.0.0.1\r\n"
STALLS = {
    "never read": 100 * (b"GET /static/vendor/bootstrap/bootstrap.min.css" + _HOST + b"\r\n"),
    "never finish a post": b"POST /sign-in/" + _HOST + b"Content-Length: 100\r\n\r\nusername=half",
}


def slowest_answer(server: Server, desk: Desk, sent: bytes) -> float:
    """The milliseconds of the slowest of five saves and ten pages, from when the last connects."""
    phone, taken = Browser(), []

    def look(page: str) -> None:
        phone.get(f"{server.url}/e/{SLUG}/{page}", timeout=30).raise_for_status()

    with ExitStack() as lines:
        for _ in range(CLIENTS):
            line = lines.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            line.sendall(sent)
        for _ in range(5):
            taken.append(milliseconds(desk.save))
            taken += [milliseconds(lambda p=page: look(p)) for page in ("standings/", "teams/1/")]
    return max(taken)
