"""Ways to spoil a typed value or a file."""

import io
import random
import re
import zipfile

ODD_NUMBERS = [
    "0", "1", "2", "3", "7", "-1", "50", "100", "1,500", "32768", "99999", "999999999",
    "-999999999", "2147483648", "9" * 19, "9" * 5000, "1e9", "1.5", "NaN", "inf", "²", "٣", "1_0",
]  # fmt: skip
ODD_TEXT = [
    "", " ", "\x00", "a\x00b", "\x01", "\r\n", "\u200b", "\u202e", "\ufeff", "🂡" * 40, "İ",
    "ß" * 80, "e" + "\u0301" * 70, "x" * 79, "x" * 5000, "<b>", '"', "'", "\\", "%", "%s", "{0}",
    "{{ 1 }}", "=1+1", ",", ";", "&", "on", "true", "None", "null", "[]", "{}", "[[[[",
    "0001-01-01", "9999-12-31", "2026-02-30",
]  # fmt: skip
_TOKEN = re.compile(rb'-?\d+|"[^"\n]*"|[A-Za-z_]+')


def odd_value(rng: random.Random) -> str:
    return rng.choice(rng.choice([ODD_NUMBERS, ODD_TEXT]))


def spoil_file(content: bytes, rng: random.Random) -> bytes:
    """Mostly in ways that leave it readable, so that the reader gets far enough to stumble."""
    if content.startswith(b"PK") and rng.random() < 0.8:
        return _spoil_inside(content, rng)
    for _ in range(rng.choice([1, 1, 1, 2, 5])):
        content = rng.choices([_spoil_token, _spoil_line, _spoil_bytes], [6, 2, 2])[0](content, rng)
    return content


def _spoil_token(content: bytes, rng: random.Random) -> bytes:
    tokens = list(_TOKEN.finditer(content))
    if not tokens:
        return content
    token, odd = rng.choice(tokens), odd_value(rng).encode()
    new = rng.choice([odd, b'"' + odd + b'"', rng.choice(tokens)[0]])
    if token[0].isdigit() and rng.random() < 0.7:
        new = rng.choice(ODD_NUMBERS).encode()
    return content[: token.start()] + new + content[token.end() :]


def _spoil_line(content: bytes, rng: random.Random) -> bytes:
    lines = content.split(b"\n")
    at = rng.randrange(len(lines))
    lines[at : at + 1] = rng.choice([[], [lines[at]] * 2, [rng.choice(lines)]])
    return b"\n".join(lines)


def _spoil_bytes(content: bytes, rng: random.Random) -> bytes:
    at, noise = rng.randint(0, len(content)), rng.randbytes(rng.randint(1, 8))
    return content[:at] + rng.choice(
        [b"", noise + content[at:], noise + content[at + len(noise) :]]
    )


def _spoil_inside(content: bytes, rng: random.Random) -> bytes:
    spoilt = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(spoilt, "w") as new:
        cells = [name for name in old.namelist() if re.search("sheet|content|Strings", name)]
        victim = rng.choice(cells)
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, spoil_file(part, rng) if name == victim else part)
    return spoilt.getvalue()
