"""The forms on a page, as a browser would send them."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import parse_qsl, urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag


@dataclass
class Form:
    method: str
    path: str
    values: dict[str, str]  # as the page fills them in
    choices: dict[str, list[str]]  # every box, with the values that the page offers for it
    uploads: list[str]


def forms_on(page: BeautifulSoup, path: str) -> Iterator[Form]:
    """One for each button. A link with a query is a form too: anyone can retype it."""
    for form in page.select("form"):
        values, choices = _boxes(form)
        uploads = [box["name"] for box in form.select("input[type=file][name]")]
        for button in form.select("button:not([type=button])") or [form]:
            action = button.get("formaction") or form.get("action") or ""
            address = urldefrag(urljoin(path, action)).url
            pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
            method = button.get("formmethod") or form.get("method", "get")
            offered = choices | {name: [value] for name, value in pressed.items()}
            yield Form(method, address, values | pressed, offered, uploads)
        if live_check := form.get("data-check"):
            yield Form(
                "get", live_check, values | {"cursor": ""}, choices | {"cursor": [*choices]}, []
            )
    for link in page.select("a[href*='?']"):
        address = urlsplit(urljoin(path, link["href"]))
        values = dict(parse_qsl(address.query))
        yield Form("get", address.path, values, {k: [v] for k, v in values.items()}, [])


def _boxes(form: Tag) -> tuple[dict[str, str], dict[str, list[str]]]:
    values, choices = {}, {}
    for box in form.select("input[name]:not([type=file]), textarea[name], select[name]"):
        name = box["name"]
        if box.name == "select":
            offered = [option.get("value", option.text) for option in box.select("option")]
            chosen = box.select_one("option[selected]")
            values[name] = chosen.get("value", chosen.text) if chosen else "".join(offered[:1])
        elif box.get("type") in ("checkbox", "radio"):
            offered = [box.get("value", "on")]
            if box.has_attr("checked"):
                values[name] = offered[0]
        else:
            values[name] = box.text if box.name == "textarea" else box.get("value", "")
            offered = [values[name]] if values[name] else ["1", "2", "3", "Ann Lee"]
        choices.setdefault(name, []).extend(offered)
    choices.pop("csrfmiddlewaretoken", None)
    return values, choices
