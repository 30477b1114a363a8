"""One cell under a player's name."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from ...rules.decks import DECKS, Side
from ...rules.hands import Hand
from ...rules.messages import Refusal, excerpt
from ...rules.typed_hands import read_hand
from ..words import words

_DASH = re.compile(r"[-‐‑‒–—―−]+|[/·]|\./\.")
_WHOLE = re.compile(r"\+?([0-9]{1,9})(?:[.,]0*|[.,]-)?")
_NEGATIVE = re.compile(r"[-−–] ?([0-9][0-9.,]*(?:[eE]\+?[0-9]+)?)|\(([0-9]+)\)")
_THOUSANDS = re.compile(r"([1-9][0-9]?)[.,'’ ]([0-9]{3})(?:[.,]00?)?")
_ONE_OR_A_THOUSAND = re.compile(r"[1-9][.,]000")
_DECIMAL = re.compile(r"[0-9]*[.,][0-9]+")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE]\+?0?[0-8]")
_AS_TEXT = re.compile(r"""'(.+)|="(.*)\"""")
_PLUS_CARDS = ("+2", "+4")
_MARKS = {"x", "X", "×", "✓", "✔", "✔\ufe0f", "✗", "✘", "✅", "❌", "*"}
_OUT_WORDS = words("labels", "went_out")
_LONGEST_TRIED = 200


@dataclass(frozen=True, slots=True)
class Score:
    points: int
    hand: Hand
    written: bool = True  # False for an empty cell or a dash
    marked: bool = False  # with a cross or a tick, usually for going out


BLANK = Score(0, Hand(), written=False)
WENT_OUT = Score(0, Hand(), marked=True)
_MARKED = Score(0, Hand(), written=False, marked=True)


class ScoreReader:
    """Reads the cells of one sheet, whose habits settle what “+4” and a cross mean."""

    def __init__(self, side: Side, rows: Sequence[Sequence[str]]) -> None:
        cells = {cell for row in rows for cell in row}
        self._side = side
        self._signed = any(re.fullmatch(r"\+\d+", each) for each in cells.difference(_PLUS_CARDS))
        self._known = dict.fromkeys(filter(_says_out, cells), WENT_OUT)
        rounds = [row for row in rows if any(map(is_score, row))] if cells & _MARKS else []
        # One cross in each row says who went out. Beside a 0 in each row, it may mean “away”.
        is_one_each = all(sum(cell in _MARKS for cell in row) == 1 for row in rounds)
        if is_one_each and not all("0" in row for row in rounds):
            self._known |= dict.fromkeys(_MARKS, WENT_OUT)

    def read(self, cell: str) -> Score:
        if cell not in self._known:
            self._known[cell] = read_score(cell, self._side, plus_is_a_sign=self._signed)
        return self._known[cell]


def score_of(points: int) -> Score:
    return Score(points, Hand(loose=max(points, 0)))


def read_score(typed: str, side: Side, *, plus_is_a_sign: bool = False) -> Score:
    text = unicodedata.normalize("NFKC", typed)
    if quoted := _AS_TEXT.fullmatch(text):
        text = quoted[1] or quoted[2]
    if is_blank(text):
        return BLANK
    if text in _MARKS:
        return _MARKED
    if plus_is_a_sign or text not in _PLUS_CARDS:
        points = _number(text)
        if points is not None:
            return score_of(points)
    if (below := _NEGATIVE.fullmatch(text)) and (
        points := _number(below[1] or below[2])
    ) is not None:
        return score_of(-points)
    if text.startswith("="):
        raise Refusal(
            "The formula “%(text)s” was saved without its result. "
            "Open the sheet in a spreadsheet program and save it again.",
            text=excerpt(text),
        )
    neither = Refusal("“%(text)s” is neither points nor a hand.", text=excerpt(text))
    try:
        hand = read_hand(text, side)
    except Refusal as refusal:
        # By itself, “no card n” would not lead anyone to the cell “n/a”.
        if not re.search(r"[\s,+]", text) and excerpt(text) not in str(refusal):
            raise neither from None
        if text[0].isdigit() or excerpt(text) in str(refusal):
            raise
        raise Refusal("%(what)s %(why)s", what=neither.text, why=refusal.text) from None
    if hand is None:
        raise neither
    return Score(hand.points(side), hand)


def _number(text: str) -> int | None:
    if _ONE_OR_A_THOUSAND.fullmatch(text):
        raise Refusal(
            "“%(text)s” has two readings. Write %(small)s or %(large)s.",
            text=text,
            small=text[0],
            large=f"{text[0]}000",
        )
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1])
    if grouped := _THOUSANDS.fullmatch(text):
        return int(grouped[1] + grouped[2])
    if _SCIENTIFIC.fullmatch(text) and (number := Decimal(text.replace(",", "."))) % 1 == 0:
        return int(number)
    if _DECIMAL.fullmatch(text) or _SCIENTIFIC.fullmatch(text):
        raise Refusal(
            "“%(text)s” is not a whole number. If it means two cards, put a space between them.",
            text=excerpt(text),
        )
    return None


def is_blank(text: str) -> bool:
    return not text or bool(_DASH.fullmatch(text))


def _says_out(text: str) -> bool:
    return text[:20].casefold().rstrip("!.") in _OUT_WORDS


def is_entry(text: str) -> bool:
    """A score, or a word such as “out” in its place."""
    return is_score(text) or _says_out(text)


def is_plain_score(text: str) -> bool:
    kinds = _WHOLE, _DASH, _NEGATIVE, _THOUSANDS, _DECIMAL, _SCIENTIFIC
    return any(each.fullmatch(text) for each in kinds)


def is_score(text: str) -> bool:
    if not text:
        return False
    if is_plain_score(text):
        return True
    try:
        side = DECKS["classic"].side(None)
        return len(text) <= _LONGEST_TRIED and read_score(text, side) is not None
    except Refusal:
        return False
