"""The ASGI layer between uvicorn and Django.

The event loop does all the waiting on clients, and answers from kept pages. A thread gets only a
request that has arrived whole, and hands back a whole answer, so no client can hold one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings

from events.views.common.page_cache import Answer, kept_pages
from handfoot.middleware import largest_body
from handfoot.serving.connection import SILENCE_SECONDS
from handfoot.serving.lanes import Lanes

_TIMED_OUT = Answer(408, [(b"content-length", b"0"), (b"connection", b"close")], b"")

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]


class Gateway:
    def __init__(self, django: WSGIApplication) -> None:
        self.lanes = Lanes(django)

    async def __call__(
        self, scope: Message, receive: Receive, send: Callable[[Message], Awaitable[None]]
    ) -> None:
        if scope["type"] == "http":
            environ = _environ(scope)
            status, headers, body = await self._kept(environ) or await self._made(environ, receive)
            await send({"type": "http.response.start", "status": status, "headers": headers})
            await send({"type": "http.response.body", "body": body})

    async def _kept(self, environ: WSGIEnvironment) -> Answer | None:
        if (slug := kept_pages.slug_for(environ)) is None:
            return None
        return kept_pages.find(environ, slug and await self.lanes.version_of(slug))

    async def _made(self, environ: WSGIEnvironment, receive: Receive) -> Answer:
        with SpooledTemporaryFile(settings.LARGEST_SIGNED_OUT_POST) as body:
            try:
                whole = await self._receive(environ, receive, body)
            except (TimeoutError, ConnectionError):
                return _TIMED_OUT
            body.seek(0)
            environ["wsgi.input"] = body if whole else BytesIO()
            return await self.lanes.answer(environ)

    async def _receive(self, environ: WSGIEnvironment, receive: Receive, body: Any) -> bool:
        """False as soon as the body is known to be too long. The middleware then refuses it."""
        length, most = int(environ.get("CONTENT_LENGTH") or 0), settings.LARGEST_SIGNED_OUT_POST
        more = length or "HTTP_TRANSFER_ENCODING" in environ
        while True:
            length = max(length, body.tell())
            environ["CONTENT_LENGTH"] = str(length)
            if length > most and length > (most := await self.lanes.ask(largest_body, environ)):
                return False
            if not more:
                return True
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body.write(message.get("body", b""))
            more = message.get("more_body", False)


def _environ(scope: Message) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "wsgi.url_scheme": "http",
    }
    for name, value in scope["headers"]:
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        if name in (b"content-type", b"content-length"):
            environ[key] = text
        elif b"_" not in name:  # X_Forwarded_For would pass for the proxy's X-Forwarded-For
            key = f"HTTP_{key}"
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    return environ
