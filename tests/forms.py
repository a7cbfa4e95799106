"""Sending a page's form as a browser would, with its hidden fields and its token."""

from dataclasses import dataclass

from django.test import Client

from tests.builders import soup
from tests.form_fields import sent_by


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
        page = response.wsgi_request.get_full_path()
        return cls(response.client, page, *sent_by(button, page))

    def send(self, **typed):
        """Follows redirects. A value of None unticks a box."""
        data = {name: value for name, value in (self.fields | typed).items() if value is not None}
        headers = {"Referer": f"http://testserver{self.page}"}
        return self.client.post(self.action, data, headers=headers, follow=True)
