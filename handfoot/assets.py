"""Styles, scripts and fonts, cached by their content. WhiteNoise's hashing needs a build step."""

import zlib
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

from events.views.common.page_cache import ASSET


class VersionedStorage(StaticFilesStorage):
    """A file's address changes with its content, so an upgrade never meets an old copy."""

    def url(self, name: str | None) -> str:
        return super().url(name) + _version(name or "")


class AssetsMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Answers with the whole file, so that it is compressed once and kept like a page."""

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponse:
        found = super().serve(static_file, request)
        with found.file_to_stream or BytesIO() as file:
            response = HttpResponse(file.read(), status=found.status_code, headers=found.headers)
        del response["ETag"]  # compressing would change it, so Last-Modified decides
        if "v" in request.GET:
            response["Cache-Control"] = "max-age=31536000, public, immutable"
        request.keep_as = ASSET, ASSET  # type: ignore[attr-defined]
        return response


@cache
def _version(name: str) -> str:
    path = finders.find(name) if name else None
    if not isinstance(path, str) or not Path(path).is_file():
        return ""
    return f"?v={zlib.crc32(Path(path).read_bytes()):08x}"
