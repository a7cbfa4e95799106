"""A checksum inside a backup, because SQLite cannot tell that a digit of a score has changed.

It lives in two header fields that SQLite leaves to applications, so the backup is still a
plain database. `user_version` holds the file's CRC-32, taken with that field zero.
`application_id` holds a mark mixed with SQLite's change counter. A deliberate edit with an SQLite
tool changes the counter, so the checksum is then ignored; damage on a USB stick does not.
"""

import zlib
from pathlib import Path
from typing import IO

_MARK = int.from_bytes(b"HFB1")  # the 1 is this format's version
_CHANGE_COUNTER, _USER_VERSION, _APPLICATION_ID = 24, 60, 68


def add_checksum(path: Path) -> None:
    with path.open("r+b") as file:
        _put(file, _APPLICATION_ID, _MARK ^ _get(file, _CHANGE_COUNTER))
        _put(file, _USER_VERSION, _take_checksum(file))


def verify_and_remove_checksum(path: Path) -> bool:
    """Remove the checksum, so that the file can be edited. False if it had one that differs."""
    with path.open("r+b") as file:
        has_checksum = _get(file, _APPLICATION_ID) == _MARK ^ _get(file, _CHANGE_COUNTER)
        stored = _get(file, _USER_VERSION)
        found = _take_checksum(file)
        _put(file, _APPLICATION_ID, 0)
    return not has_checksum or found == stored


def _take_checksum(file: IO[bytes]) -> int:
    _put(file, _USER_VERSION, 0)
    file.seek(0)
    checksum = 0
    while chunk := file.read(2**20):
        checksum = zlib.crc32(chunk, checksum)
    return checksum


def _get(file: IO[bytes], offset: int) -> int:
    file.seek(offset)
    return int.from_bytes(file.read(4))


def _put(file: IO[bytes], offset: int, value: int) -> None:
    file.seek(offset)
    file.write(value.to_bytes(4))
