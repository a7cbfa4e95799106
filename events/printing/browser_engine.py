"""HTML to PDF with the computer's own Edge or Chrome, run headless."""

import base64
import html
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from events.errors import Refusal
from events.printing.content import Content, Pdf
from events.printing.markup import PICTURES, fill_all, stylesheets
from events.printing.pictures import draw
from events.printing.scoresheet import sizes_stylesheet

MOST_SECONDS = 300
HANDOVER_SECONDS = 30  # Edge can exit at once, and leave the work to another of its processes
_ON_WINDOWS = ("Microsoft/Edge/Application/msedge.exe", "Google/Chrome/Application/chrome.exe")
_ELSEWHERE = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "chromium", "chromium-browser", "google-chrome", "microsoft-edge",
)  # fmt: skip
_OPTIONS = (
    "--headless", "--disable-gpu", "--no-first-run", "--disable-extensions", "--use-mock-keychain",
    "--password-store=basic", "--edge-skip-compat-layer-relaunch",
    "--no-pdf-header-footer", "--print-to-pdf-no-header",  # its name before version 111
    # No network: every name and address fails to resolve.
    "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server",
    "--disable-background-networking", "--disable-component-update",
)  # fmt: skip
_USE_THE_BROWSER = "Try again, or print the document from the browser."


def find_browser() -> str | None:
    if chosen := os.environ.get("HANDFOOT_CHROMIUM"):
        return shutil.which(chosen)
    folders = map(os.environ.get, ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA"))
    installed = [f"{folder}/{name}" for folder in folders if folder for name in _ON_WINDOWS]
    return next(filter(None, map(shutil.which, (*installed, *_ELSEWHERE))), None)


def make_pdf(browser: str, content: Content, on_progress: Callable[[int], None]) -> Pdf:
    # The browser's helpers can hold its profile's files for a moment after it has gone.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        page, pdf = _write_page(content, folder), folder / "document.pdf"
        command = [browser, *_OPTIONS, f"--user-data-dir={folder / 'profile'}"]
        if sys.platform == "linux" and os.geteuid() == 0:
            command.append("--no-sandbox")  # as root, it does not start otherwise
        command += [f"--print-to-pdf={pdf}", page.as_uri()]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as printing:
            try:
                return Pdf(_wait_for(pdf, printing, on_progress), [])
            finally:
                printing.kill()


def _write_page(content: Content, folder: Path) -> Path:
    def write_picture(source: re.Match[str]) -> str:
        is_logo = source[1] == "logo"
        file = folder / f"{source[1]}.{'png' if is_logo else 'svg'}"
        if not file.exists():
            drawing = base64.b64decode(content.logo) if is_logo else str(draw(source[1])).encode()
            file.write_bytes(drawing)
        return f'src="{file.name}"'

    # People's quotation marks are escaped, so the pattern matches only our own markup.
    body = re.sub(rf'src="{PICTURES}([\w.-]+)"', write_picture, fill_all(content, PICTURES))
    static, sizes = settings.ASSETS_DIR / "static", folder / "sizes.css"
    sizes.write_text(sizes_stylesheet(content.paper), encoding="utf-8")
    styles = [static / name for name in stylesheets(content.paper)]
    styles += [sizes, static / "css/printing/documents/browser.css"]
    context = {
        "footer": _footer(content, body),
        "content": content,
        "body": mark_safe(body),
        "stylesheets": [file.as_uri() for file in styles],
    }
    page = folder / "document.html"
    page.write_text(render_to_string("printing/documents/pdf.html", context), encoding="utf-8")
    return page


def _footer(content: Content, body: str) -> str:
    """As a CSS string. Chromium cannot take a page's footer from its part, so all share one."""
    footers = set(map(html.unescape, re.findall(r'data-running="([^"]*)"', body)))
    footer = footers.pop() if len(footers) == 1 else f"{content.title} · {content.event['name']}"
    return "".join(f"\\{ord(letter):06x}" for letter in footer)


def _wait_for(
    pdf: Path, printing: "subprocess.Popen[bytes]", on_progress: Callable[[int], None]
) -> bytes:
    began = last_running = time.monotonic()
    while True:
        status, now = printing.poll(), time.monotonic()
        if status is None:
            last_running = now
        elif pdf.exists() and b"%%EOF" in (written := pdf.read_bytes())[-32:]:
            return written
        elif status or now - last_running > HANDOVER_SECONDS:
            raise RuntimeError(f"The browser ended with status {status}, and wrote no PDF.")
        if now - began > MOST_SECONDS:
            raise Refusal(f"The PDF was not ready after {MOST_SECONDS} seconds. {_USE_THE_BROWSER}")
        # The browser reports no progress, so the bar slows as it nears its end.
        on_progress(int(95 * (now - began) / (now - began + 4)))
        time.sleep(0.05)
