"""Which files may be read. This loads no decoder, so a web page can ask."""

from typing import Literal

from reading.errors import Unreadable

MOST_BYTES = 50_000_000
MOST_PIXELS = 52_000_000  # of one picture; a phone's largest setting is about 50 million
MOST_PAGES = 200
HEAD = 1024

FileKind = Literal["JPEG", "PNG", "HEIF", "PDF"]
HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


def check_file(head: bytes, size: int) -> FileKind:
    """Refuses a file by its size and its first `HEAD` bytes."""
    if not size:
        raise Unreadable("This file is empty. Send it again, or take another picture.")
    if size > MOST_BYTES:
        raise Unreadable(
            f"This file is larger than {MOST_BYTES // 10**6} MB. "
            "Take a smaller picture, or scan fewer sheets at a time."
        )
    if head.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if head.startswith(b"\x89PNG\r\n\x1a\n"):
        return "PNG"
    if head[4:8] == b"ftyp" and head[8:12] in HEIF_BRANDS:
        return "HEIF"
    if b"%PDF-" in head:
        return "PDF"
    raise Unreadable("This is not a JPEG, PNG, HEIC or PDF file. Send a picture of the sheet.")
