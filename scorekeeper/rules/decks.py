"""The decks as data. Keypads, typed hands and the rules page all follow from these tables."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from .cards import KINDS, KNOCKED_OUT, Kind
from .messages import Refusal, Text, excerpt

# Side, then card code, then points. A deck with one side has only "light".
CardValues = Mapping[str, Mapping[str, int]]

SIDE_NAMES = {"light": Text("Light side"), "dark": Text("Dark side")}


@dataclass(frozen=True)
class Card:
    kind: Kind
    points: int
    copies: int | None


Side = Mapping[str, Card]


@dataclass(frozen=True)
class Deck:
    code: str
    name: Text
    sides: Mapping[str, Side]
    target: int = 500
    caveats: tuple[Text, ...] = ()  # how far its values and counts can be trusted

    @property
    def two_sided(self) -> bool:
        return len(self.sides) > 1

    @property
    def values(self) -> dict[str, dict[str, int]]:
        return {
            name: {code: card.points for code, card in side.items()}
            for name, side in self.sides.items()
        }

    def side(self, name: str | None) -> Side:
        return self.sides[name or "light"]

    def with_values(self, values: CardValues) -> "Deck":
        """This deck in another printing. Cards that `values` leaves out keep their points."""
        if values == self.values:
            return self
        sides = {
            name: {
                code: replace(card, points=values.get(name, {}).get(code, card.points))
                for code, card in side.items()
            }
            for name, side in self.sides.items()
        }
        return replace(self, sides=sides)


def _numbers(numbers: Iterable[int], copies: int) -> dict[str, Card]:
    return {str(n): Card(KINDS[str(n)], n, copies) for n in numbers}


def _cards(codes: str, copies: int | None, points: int) -> dict[str, Card]:
    return {code: Card(KINDS[code], points, copies) for code in codes.split()}


_ONE_TO_NINE = _numbers(range(1, 10), 8)
_CLASSIC = (
    _ONE_TO_NINE
    | _numbers([0], 4)
    | _cards("skip reverse draw-two", 8, 20)
    | _cards("wild wild-draw-four", 4, 50)
)
_MODERN = _CLASSIC | _cards("wild-swap", 1, 40) | _cards("wild-custom", 3, 40)
_FLIP_LIGHT = (
    _ONE_TO_NINE
    | _cards("draw-one", 8, 10)
    | _cards("skip reverse flip", 8, 20)
    | _cards("wild", 4, 40)
    | _cards("wild-draw-two", 4, 50)
)
_FLIP_DARK = (
    _ONE_TO_NINE
    | _cards("draw-five", 8, 20)
    | _cards("skip-everyone", 8, 30)
    | _cards("reverse flip", 8, 20)
    | _cards("wild", 4, 40)
    | _cards("wild-draw-color", 4, 60)
)
_NO_MERCY = (
    _ONE_TO_NINE
    | _numbers([0], 8)
    | _cards("skip reverse draw-two discard-all", 12, 20)
    | _cards("draw-four skip-everyone", 8, 20)
    | _cards("wild-reverse-draw-four wild-roulette", 8, 50)
    | _cards("wild-draw-six wild-draw-ten", 4, 50)
    | _cards(KNOCKED_OUT, None, 250)
)
_ATTACK = (
    _ONE_TO_NINE
    | _cards("skip reverse hit-two", 8, 20)
    | _cards("discard-all trade-hands", 4, 30)
    | _cards("wild", 4, 50)
    | _cards("wild-all-hit wild-hit-fire", 2, 50)
)
_ALL_WILD = _cards("wild", None, 20) | _cards(
    "reverse skip skip-two draw-two targeted-draw-two draw-four forced-swap", None, 50
)

_SECOND_HAND = Text("These values are second-hand, from sources that quote Mattel’s leaflet.")
_COUNTS = Text("How many of each card the deck holds is unconfirmed.")
_SHUFFLE = Text("The 40 points for Shuffle Hands are unconfirmed.")
_PRINTING = Text("These values are those of the 1999 printing. Later printings differ.")

DECKS = {
    deck.code: deck
    for deck in (
        Deck("classic", Text("Classic (108 cards)"), {"light": _CLASSIC}),
        Deck(
            "modern",
            Text("Modern (112 cards)"),
            {"light": _MODERN},
            caveats=(_SECOND_HAND, _SHUFFLE),
        ),
        Deck(
            "flip",
            Text("Flip"),
            {"light": _FLIP_LIGHT, "dark": _FLIP_DARK},
            caveats=(_SECOND_HAND,),
        ),
        Deck(
            "no-mercy",
            Text("No Mercy"),
            {"light": _NO_MERCY},
            target=1000,
            caveats=(_SECOND_HAND, _COUNTS),
        ),
        Deck("attack", Text("Attack (Extreme)"), {"light": _ATTACK}, caveats=(_PRINTING,)),
        Deck("all-wild", Text("All Wild"), {"light": _ALL_WILD}, caveats=(_SECOND_HAND, _COUNTS)),
    )
}


def deck_named(code: str) -> Deck:
    if code not in DECKS:
        raise Refusal(
            "There is no deck “%(deck)s”. Choose one of: %(decks)s.",
            field="deck",
            deck=excerpt(code),
            decks=", ".join(DECKS),
        )
    return DECKS[code]
