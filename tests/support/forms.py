"""A test client that fills in forms as a browser without scripts does, token and all."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup
from flask.testing import FlaskClient


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def text(response):
    """What the page says, in single spaces."""
    page = soup(response)
    for unseen in page.select("script, [hidden]"):
        unseen.extract()
    return " ".join(page.get_text(" ").split())


def _values(form):
    values = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            option = field.select_one("option[selected]") or field.select_one("option")
            values[field["name"]] = option["value"]
        elif field.name == "textarea":
            values[field["name"]] = field.get_text()
        elif field.get("type") not in ("checkbox", "radio") or field.has_attr("checked"):
            values[field["name"]] = field.get("value", "")
    return values


class FormClient(FlaskClient):
    def press(self, page, label, changes=None, **more_changes):
        """Submit the form of the button with this label. `page` is a response or a path.

        A change to None leaves the field out, as an unticked box does.
        """
        response = self.get(page, follow_redirects=True) if isinstance(page, str) else page
        document = soup(response)
        buttons = [each for each in document("button") if each.get_text(strip=True) == label]
        assert buttons, f"No button “{label}” in: {text(response)}"
        button = buttons[0]
        form = (
            document.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        )
        values = _values(form) | (changes or {}) | more_changes
        if button.get("name"):
            values[button["name"]] = button.get("value", "")
        here = response.request.url
        return self.post(
            urljoin(here, button.get("formaction") or form.get("action", "")),
            data={name: value for name, value in values.items() if value is not None},
            headers={"Referer": here},
            follow_redirects=True,
        )
