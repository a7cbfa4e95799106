"""Reading the numbers that buttons and tick boxes post without a form class."""

from django.http import HttpRequest

from events.errors import Refusal


def sent_number(request: HttpRequest, key: str) -> int:
    return _number(request.POST.get(key, ""))


def sent_numbers(request: HttpRequest, key: str) -> list[int]:
    return sorted({_number(text) for text in request.POST.getlist(key)})


def _number(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    raise Refusal("That choice was not complete. Open the page again, and repeat it.")
