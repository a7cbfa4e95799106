"""Sending a page's form as a browser would, with its hidden fields and its token."""

from dataclasses import dataclass
from urllib.parse import urljoin

from django.test import Client

from tests.builders import soup


@dataclass
class Form:
    """Keep one to stand for an old tab; send it twice for a second press."""

    client: Client
    page: str
    action: str
    fields: dict

    @classmethod
    def on(cls, client, path, button):
        """The form of the first button whose words hold `button`, on the page as it is now."""
        return cls.within(client.get(path, follow=True), button)

    @classmethod
    def within(cls, response, button):
        buttons = {each: " ".join(each.get_text(" ").split()) for each in soup(response)("button")}
        pressed = next((each for each, words in buttons.items() if button in words), None)
        assert pressed, f"No button says {button!r}: {list(buttons.values())}"
        return cls.of(response, pressed)

    @classmethod
    def of(cls, response, button):
        *_, document = button.parents
        owner = button.get("form")
        form = document.find(id=owner) if owner else button.find_parent("form")
        fields = {}
        for control in form.select("input[name], select[name], textarea[name]"):
            for value in _values_of(control):
                fields.setdefault(control["name"], []).append(value)
        if button.get("name"):
            fields[button["name"]] = [button.get("value", "")]
        page = response.wsgi_request.get_full_path()
        action = urljoin(page, button.get("formaction") or form.get("action", ""))
        return cls(response.client, page, action, fields)

    def send(self, **typed):
        """Follows redirects. A value of None unticks a box."""
        data = {name: value for name, value in (self.fields | typed).items() if value is not None}
        headers = {"Referer": f"http://testserver{self.page}"}
        return self.client.post(self.action, data, headers=headers, follow=True)


def _values_of(control):
    kind = control.get("type")
    if control.has_attr("disabled") or kind in ("file", "submit"):
        return []
    if kind in ("checkbox", "radio"):
        return [control.get("value", "on")] if control.has_attr("checked") else []
    if control.name == "select":
        chosen = control.select("option[selected]") or control.select("option")[:1]
        return [option.get("value", option.get_text()) for option in chosen]
    if control.name == "textarea":
        return [control.get_text().removeprefix("\n")]
    return [control.get("value", "")]
