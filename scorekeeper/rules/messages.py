"""Sentences for people, kept untranslated until the reader's language is known."""

from collections.abc import Callable, Iterable
from datetime import date


class Text:
    """An English template and its values. A value may be a day, or a Text itself."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    @classmethod
    def joined(cls, texts: Iterable["Text"]) -> "Text":
        """Several sentences, one after the other."""
        values = {str(index): text for index, text in enumerate(texts)}
        return cls(" ".join(f"%({key})s" for key in values), **values)

    def render(
        self, translate: Callable[[str], str] = str, write_day: Callable[[date], str] = str
    ) -> str:
        def written(value: object) -> str:
            if isinstance(value, Text):
                return value.render(translate, write_day)
            return write_day(value) if isinstance(value, date) else figure(value)

        return translate(self.template) % {key: written(each) for key, each in self.values.items()}

    def __str__(self) -> str:
        return self.render()


class Refusal(Exception):
    """Input that cannot be accepted. `field` names the input at fault, such as `hands.East`."""

    def __init__(self, template: str, /, *, field: str | None = None, **values: object) -> None:
        self.text = Text(template, **values)
        self.field = field
        super().__init__(str(self.text))


def figure(value: object, *, signed: bool = False) -> str:
    """A whole number as people read it, with a true minus sign. Anything else stays as it is."""
    if type(value) is not int:
        return str(value)
    return format(value, "+" if signed else "").replace("-", "−")


def excerpt(typed: str) -> str:
    """As much of someone's input as a message can quote."""
    shown = "".join(char if char.isprintable() else "�" for char in typed[:40])
    return shown + "…" if len(typed) > 40 else shown
