"""Every kind of card: what it is called, how it looks, and how people type it."""

from dataclasses import dataclass
from typing import Literal

from .messages import Text

Tone = Literal["plain", "red", "green", "blue", "yellow", "wild"]

KNOCKED_OUT = "out"


@dataclass(frozen=True)
class Kind:
    code: str
    name: Text
    tone: Tone
    label: str = ""
    symbol: str = ""
    spellings: tuple[str, ...] = ()


def _draw(count: int, english: str, german: str) -> tuple[str, ...]:
    forms = ("draw {}", "nimm {}", "zieh {}", "ziehe {}", "{} nehmen", "{} ziehen")
    return (f"+{count}", *(form.format(n) for form in forms for n in (count, english, german)))


def _wild(*spellings: str) -> tuple[str, ...]:
    """The spellings as they are, and with each word for a wild card."""
    forms = ("{}", "wild {}", "joker {}", "farbenwahl {}")
    worded = [each for each in spellings if not each.startswith("+")]
    return (
        *(form.format(each) for form in forms for each in spellings),
        *(f"joker + {each}" for each in worded),
    )


def _wild_draw(count: int, english: str, german: str) -> tuple[str, ...]:
    boxed = (f"zieh {each} farbenwahl" for each in (count, german))
    return (*_wild(*_draw(count, english, german)), *boxed)


def _split(spellings: str) -> tuple[str, ...]:
    return tuple(spellings.split(", "))


_TWO = _draw(2, "two", "zwei")
_FOUR = _draw(4, "four", "vier")
_REVERSE = _split("richtungswechsel, richtung ändern, retour")

# fmt: off
_KINDS = (
    *(Kind(str(n), Text(str(n)), "plain", str(n)) for n in range(10)),
    Kind("skip", Text("Skip"), "red", "", "skip", _split("überspringen, aussetzen, aussetzer")),
    Kind("reverse", Text("Reverse"), "green", "", "reverse", _REVERSE),
    Kind("draw-two", Text("Draw Two"), "blue", "+2", "", _TWO),
    Kind("wild", Text("Wild"), "wild", "", "wild", _split("joker, farbenwahl, farbwahl")),
    Kind("wild-draw-four", Text("Wild Draw Four"), "wild", "+4", "", _wild_draw(4, "four", "vier")),
    Kind("wild-swap", Text("Wild Swap or Shuffle Hands"), "wild", "", "swap",
         _wild(*_split("swap, swap hands, shuffle, shuffle hands, swap or shuffle hands, "
                       "kartentausch, karten tauschen, karten mischen, "
                       "karten tauschen oder mischen"))),
    Kind("wild-custom", Text("Wild Customizable"), "wild", "", "pencil",
         _wild(*_split("customizable, customisable, custom, blank, blanko, blankojoker, "
                       "individueller joker"))),
    Kind("draw-one", Text("Draw One"), "blue", "+1", "", _draw(1, "one", "eins")),
    Kind("draw-five", Text("Draw Five"), "blue", "+5", "", _draw(5, "five", "fünf")),
    Kind("flip", Text("Flip"), "yellow", "", "flip"),
    Kind("skip-everyone", Text("Skip Everyone"), "red", "", "skip-all",
         _split("skip all, alle aussetzen, alle überspringen")),
    Kind("wild-draw-two", Text("Wild Draw Two"), "wild", "+2", "", _wild_draw(2, "two", "zwei")),
    Kind("wild-draw-color", Text("Wild Draw Color"), "wild", "+", "wild",
         (*_wild(*_split("draw color, draw colour, farbe ziehen, zieh farbe")), "farbjoker")),
    Kind("discard-all", Text("Discard All"), "yellow", "", "discard",
         _split("discard, alle ablegen, alles ablegen")),
    Kind("draw-four", Text("Draw Four"), "blue", "+4", "", _FOUR),
    Kind("wild-reverse-draw-four", Text("Wild Reverse Draw Four"), "wild", "+4", "reverse",
         (*(f"{wild} {turn} {draw}" for wild in ("wild", "joker")
            for turn in ("reverse", *_REVERSE) for draw in _FOUR),
          "retour zieh vier farbenwahl", "retour zieh 4 farbenwahl")),
    Kind("wild-roulette", Text("Wild Color Roulette"), "wild", "?", "wild",
         _wild(*_split("roulette, color roulette, colour roulette, farbroulette"))),
    Kind("wild-draw-six", Text("Wild Draw Six"), "wild", "+6", "", _wild_draw(6, "six", "sechs")),
    Kind("wild-draw-ten", Text("Wild Draw Ten"), "wild", "+10", "", _wild_draw(10, "ten", "zehn")),
    Kind("hit-two", Text("Hit 2"), "blue", "2×", "",
         _split("hit two, drück 2, drück zwei, zweimal drücken")),
    Kind("trade-hands", Text("Trade Hands"), "yellow", "", "swap",
         _split("trade, kartentausch, karten tauschen")),
    Kind("wild-all-hit", Text("Wild All Hit"), "wild", "", "all-hit",
         _wild("all hit", "alle drücken")),
    Kind("wild-hit-fire", Text("Wild Hit-Fire"), "wild", "", "fire",
         _wild("hit fire", "dauerfeuer")),
    Kind("skip-two", Text("Skip Two"), "red", "2", "skip",
         _split("skip 2, zwei aussetzen, zwei überspringen")),
    Kind("targeted-draw-two", Text("Targeted Draw Two"), "blue", "+2", "target",
         ("targeted", *(f"{aim} {draw}" for aim in ("targeted", "gezielt") for draw in _TWO))),
    Kind("forced-swap", Text("Forced Swap"), "yellow", "", "swap", _split("swap, zwangstausch")),
    Kind(KNOCKED_OUT, Text("Knocked out"), "wild", "25+", "", _split("out, raus, ausgeschieden")),
)
# fmt: on

KINDS = {kind.code: kind for kind in _KINDS}
