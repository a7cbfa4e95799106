"""What a browser sends when a button is pressed. It needs no Django."""

from urllib.parse import urljoin


def sent_by(button, page):
    """The address and the fields, for a button that BeautifulSoup found on this page."""
    *_, document = button.parents
    owner = button.get("form")
    form = document.find(id=owner) if owner else button.find_parent("form")
    fields = {}
    for control in form.select("input[name], select[name], textarea[name]"):
        for value in _values_of(control):
            fields.setdefault(control["name"], []).append(value)
    if button.get("name"):
        fields[button["name"]] = [button.get("value", "")]
    return urljoin(page, button.get("formaction") or form.get("action", "")), fields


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
