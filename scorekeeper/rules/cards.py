"""Every kind of card: what it is called, how it looks, and how people type it."""

from dataclasses import dataclass, field
from typing import Literal

from .data import CARD_ENTRIES
from .messages import Text
from .spellings import spellings_of

Tone = Literal["plain", "red", "green", "blue", "yellow", "wild"]

KNOCKED_OUT = "out"
_OWN_KEY = "own:"


class CardName(Text):
    """Equal names compare equal, so that two copies of a deck do."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardName) and self.template == other.template

    def __hash__(self) -> int:
        return hash(self.template)


class OwnName(CardName):
    """A name that a group typed, which is the same in every language."""

    def render(self, translate: object = str, write_day: object = str) -> str:
        return self.template


@dataclass(frozen=True)
class Kind:
    code: str
    name: Text
    tone: Tone
    label: str = ""
    symbol: str = ""
    spellings: tuple[str, ...] = field(default=(), compare=False)
    own: bool = False  # added by a group

    @property
    def key(self) -> str:
        """Identifies the card across games, where an own card's code may mean another card."""
        return _OWN_KEY + self.name.template if self.own else self.code


def own_kind(code: str, name: str) -> Kind:
    """Its face shows the name's initials, or how a single word begins."""
    words = name.split()
    label = "".join(word[0] for word in words) if len(words) > 1 else name
    return Kind(code, OwnName(name), "wild", label[:3], own=True)


def kind_with_key(key: str) -> Kind:
    return KINDS.get(key) or own_kind(key, key.removeprefix(_OWN_KEY))


KINDS = {code: Kind(code, CardName(code), "plain", code) for code in "0123456789"} | {
    code: Kind(
        code,
        CardName(card["name"]),
        card["tone"],
        card.get("label", ""),
        card.get("symbol", ""),
        spellings_of(code),
    )
    for code, card in CARD_ENTRIES.items()
}
