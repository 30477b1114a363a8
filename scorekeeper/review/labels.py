"""Names that fit beside a chart. The server has no font, so widths are generous guesses."""

import unicodedata

FONT_SIZE = 12


def width_of(text: str) -> float:
    return FONT_SIZE * sum(map(_ems, text))


def shortened(name: str, room: float) -> str:
    """Cut in the middle, since similar names tend to differ at one end or the other."""
    kept, short = len(name), name
    while width_of(short) > room and kept > 1:
        kept -= 1
        tail = kept // 3
        short = f"{name[: kept - tail].rstrip()}…{name[len(name) - tail :].lstrip()}"
    return short


def _ems(char: str) -> float:
    if unicodedata.combining(char):
        return 0
    if unicodedata.east_asian_width(char) in "WF":
        return 1.25
    if char in "MWmw…@%":
        return 1.05
    if char in "fijlrtI .,'-":
        return 0.42
    return 0.8 if char.isupper() or char in "&+" else 0.68
