"""Styles, scripts and fonts: compressed, and cached for ever, with no step to build them."""

import gzip
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

_COMPRESSIBLE = (".css", ".js", ".svg", ".ttf")


class VersionedStorage(StaticFilesStorage):
    """A file's address changes with its content, so an upgrade never meets an old copy."""

    def url(self, name: str | None) -> str:
        return super().url(name) + _version(name or "")


class AssetsMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise compresses only files collected beforehand. This compresses each one once."""

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        if "v" in request.GET:
            response["Cache-Control"] = "max-age=31536000, public, immutable"
        if not request.path_info.endswith(_COMPRESSIBLE):
            return response
        response["Vary"] = "Accept-Encoding"
        whole = request.method == "GET" and response.status_code == 200
        if not whole or "gzip" not in request.headers.get("Accept-Encoding", ""):
            return response
        with response.file_to_stream as file:  # type: ignore[attr-defined]
            body = _compressed(file.name)
        compressed = HttpResponse(body, headers=response.headers)
        compressed["Content-Encoding"], compressed["Content-Length"] = "gzip", len(body)
        return compressed


@cache
def _version(name: str) -> str:
    path = finders.find(name) if name else None
    if not isinstance(path, str) or not Path(path).is_file():
        return ""
    return f"?v={zlib.crc32(Path(path).read_bytes()):08x}"


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), mtime=0)
