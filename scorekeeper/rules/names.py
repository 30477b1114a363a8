"""What a name may be, and when two names are the same."""

import re
import unicodedata
from collections.abc import Iterable

from .messages import Refusal, excerpt

LONGEST_NAME = 30
# Emoji and several scripts need these, though they print nothing of their own.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Chat apps put these into copied text, to steer line breaks and the direction of writing.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202d\u2060\u2066-\u2069\ufeff]")
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_NONCHARACTERS = {"\ufffe", "\uffff"}


def clean_name(typed: str, field: str = "players") -> str:
    name = clean_line(typed, LONGEST_NAME, field)
    if all(char in _JOINERS or char.isspace() for char in name):
        raise Refusal("A name cannot be empty.", field=field)
    return name


def clean_names(typed: Iterable[str]) -> list[str]:
    """Names for one table. A refusal's field is `players.<index>`."""
    names: dict[str, str] = {}
    for index, each in enumerate(typed):
        field = f"players.{index}"
        name = clean_name(each, field)
        if name_key(name) in names:
            raise Refusal(
                "%(name)s is there twice. Give each player a different name.",
                field=field,
                name=name,
            )
        names[name_key(name)] = name
    return list(names.values())


def clean_line(typed: str, longest: int, field: str) -> str:
    """One line of someone's own text, which may be empty."""
    line = unicodedata.normalize("NFC", visible(typed)).strip()
    if len(line) > longest:
        raise Refusal(
            "“%(text)s” is too long. Use at most %(limit)s characters.",
            field=field,
            text=excerpt(line),
            limit=longest,
        )
    if not all(map(_is_printable, line)):
        raise Refusal(
            "“%(text)s” contains a character that cannot be shown.", field=field, text=excerpt(line)
        )
    return line


def name_key(name: str) -> str:
    """Equal for names that differ only in case or outer spaces."""
    return unicodedata.normalize("NFC", visible(name).strip().casefold())


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def _is_printable(char: str) -> bool:
    if char in _NONCHARACTERS:
        return False
    return char in _JOINERS or unicodedata.category(char) not in _UNPRINTABLE
