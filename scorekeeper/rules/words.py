"""Cuts a typed hand into words, and knows which words name which card."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from .cards import KINDS

# A comma and its like always end a card's name. A full stop before a digit is a decimal point.
_SEPARATOR = re.compile(r"[,;/|&·\n\t]|\.(?!\d)|\b(?:and|und)\b", re.IGNORECASE)
_HYPHEN_IN_NAME = re.compile(r"(?<=[^\W\d_])[-‐–]")
_WORD = re.compile(r"[-+−–]?\d*\.?\d+|[^\W\d_]+|\S")
_COLOUR = re.compile(
    r"(red|blue|green|yellow|black|pink|teal|orange|purple"
    r"|rot|blau|gruen|grun|gelb|schwarz|tuerkis|lila|violett|rosa)(n?e[mnrs]?|[mnrs])?"
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@dataclass(frozen=True)
class Word:
    typed: str
    key: str
    glued: bool  # no space stands before it


def phrases(typed: str) -> list[list[Word]]:
    """The words between separators, without the colours."""
    parts = _SEPARATOR.split(unicodedata.normalize("NFKC", typed))
    return [words for part in parts if (words := _words(part))]


def as_typed(words: list[Word]) -> str:
    return "".join(word.typed if word.glued else f" {word.typed}" for word in words).strip()


@cache
def card_names(codes: tuple[str, ...]) -> Mapping[tuple[str, ...], str]:
    """Every way to type one of these cards, numbers aside, with the card's code."""
    return {
        tuple(word.key for word in _words(spelling)): code
        for code in codes
        if not code.isdigit()
        for spelling in (code, KINDS[code].name.template, *KINDS[code].spellings)
    }


def _words(part: str) -> list[Word]:
    words = []
    end_of_last = -1
    for match in _WORD.finditer(_HYPHEN_IN_NAME.sub(" ", part)):
        key = match[0].casefold().translate(_UMLAUTS)
        if not _COLOUR.fullmatch(key):
            words.append(Word(match[0], key, glued=match.start() == end_of_last))
            end_of_last = match.end()
    return words
