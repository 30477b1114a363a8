"""The words of typed hands and pasted lists, from every language at once: a table may mix them."""

import re
from collections.abc import Iterable
from itertools import product

from .data import VOCABULARIES


def _expanded(patterns: Iterable[str]) -> tuple[str, ...]:
    """The pattern "(|wild) swap" stands for "swap" and "wild swap"."""
    choices = ([part.split("|") for part in re.split("[()]", each)] for each in patterns)
    spellings = ("".join(parts) for each in choices for parts in product(*each))
    return tuple(dict.fromkeys(" ".join(spelling.split()) for spelling in spellings))


def _words(topic: str) -> tuple[str, ...]:
    return _expanded(pattern for language in VOCABULARIES for pattern in language[topic])


def spellings_of(code: str) -> tuple[str, ...]:
    return _expanded(each for language in VOCABULARIES for each in language["cards"].get(code, []))


AND_WORDS = _words("and")
COLOUR_WORDS = _words("colours")
NAME_HEADINGS = _words("name_headings")
POINT_WORDS = _words("points")
