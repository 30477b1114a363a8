"""Lists of names, as people paste them from a chat or a spreadsheet."""

import re
from collections.abc import Collection, Iterable

from .names import name_key, visible
from .spellings import AND_WORDS, NAME_HEADINGS

_BULLET = r"[-–—*•·▪◦>✓✔✅☑☐]\ufe0f?|\[[ xX]?\]"
# Such as "#1", "1.", "(1)", "1 -" or a keycap emoji.
_NUMBER = (
    r"#\d{1,3}\b[.:]?|\(?\d{1,3} ?(?:\.\)|\.-|[.)])|\d{1,3} ?[-–:](?!\w*\d)|\d\ufe0f?\u20e3|🔟"
)
_MARK = re.compile(rf"^(?:(?:{_BULLET}|{_NUMBER})\s*)+")
_BARE_NUMBER = re.compile(r"^\d{1,3}(?: |$)")
# Parts a numbered list that stands on one line.
_BEFORE_A_NUMBER = re.compile(r" (?=\d{1,3}[.)] ?[^\W\d])")
# Such as "Players:" or "Table 1:".
_LABEL = re.compile(r'^[^":]+:(?: |$)')
# A copied chat message: its time, then who wrote it.
_MESSAGE = re.compile(r"^\[?[\d/.,: ]{0,15}\d:\d\d[\d/.,: \u202fapmAPM]{0,20}(?:\]| -) ([^:]+):")
# What people put after their name in a chat.
_TICK = re.compile(r"(?: ?[✓✔✅☑👍]\ufe0f?| \+\d){1,3}$")
_BETWEEN_COMMAS = re.compile(r'(?:"[^"]*"|[^,;])+')
_AND = re.compile(rf"(?:^| )(?:{'|'.join(AND_WORDS)}|[&+/])(?: |$)| (?=@)")
_QUOTED = re.compile(r'^["“„«] ?([^"“„”«»]+?) ?["”“»]$')
_SURNAME_FIRST = re.compile(r'[^,;"]+, [^,;"]+')
# With fewer lines than this, "North, East" is more likely two players than a surname first.
_LONG_LIST = 6


def read_names(text: str, known: Collection[str] = ()) -> list[str]:
    """A name in quotes stays whole, and so does one whose `name_key` is `known`."""
    lines = _entries(_lines(visible(text)), known)
    if len(lines) >= _LONG_LIST and all(map(_SURNAME_FIRST.fullmatch, lines)):
        lines = [" ".join(reversed(line.split(", "))) for line in lines]
    return [name for line in lines for name in _names_in(line, known)]


def write_names(names: Iterable[str], known: Collection[str] = ()) -> str:
    """One on each line, so that `read_names` gives them back."""
    names = list(names)
    if read_names(plain := "\n".join(names), known) == names:
        return plain
    return "\n".join(name if _is_plain(name) else f'"{name}"' for name in names)


def is_plain_list(text: str, names: list[str]) -> bool:
    """Whether the text shows exactly these names, one on each line."""
    lines = filter(None, map(_tidied, visible(text).splitlines()))
    return [_QUOTED.sub(r"\1", line) for line in lines] == names


def _is_plain(name: str) -> bool:
    return read_names(name) == [name] and not _BARE_NUMBER.match(name)


def _lines(text: str) -> list[str]:
    """A spreadsheet's rows become lines. A single row has a name in each cell."""
    lines = [line for line in text.splitlines() if line.strip()]
    senders = dict.fromkeys(_tidied(found[1]) for found in map(_MESSAGE.match, lines) if found)
    if len(senders) > 1:  # whoever answers wants to play
        return list(senders)
    lines = [_MESSAGE.sub("", line) for line in lines]
    rows = [line.split("\t") for line in lines]
    for separator in (",", ";") if len(lines) > 1 else ():
        cells = [[cell.strip('" ') for cell in line.split(separator)] for line in lines]
        if any(cells[0][1:]) and _name_columns(cells[0]):
            rows = cells
    if len(rows) == 1:
        rows = [[cell] for cell in rows[0]]
    if rows and (columns := _name_columns(rows[0])):
        rows = [[cell for at, cell in enumerate(row) if at in columns] for row in rows[1:]]
    words = (row if len(row) == 1 else filter(_is_words, row) for row in rows)
    return [line for row in words if (line := _tidied(" ".join(row)))]


def _name_columns(headings: list[str]) -> list[int]:
    return [at for at, cell in enumerate(headings) if name_key(cell).rstrip(":") in NAME_HEADINGS]


def _is_words(cell: str) -> bool:
    """Not a row's number, a tick, a phone number or an email address."""
    return any(map(str.isalpha, cell)) and "@" not in cell[1:] and cell.lower() != "x"


def _entries(lines: list[str], known: Collection[str]) -> list[str]:
    """Without numbers and bullets, and without what stands above the first of them."""
    if len(lines) == 1 and not _is_kept(lines[0], known):
        lines = _BEFORE_A_NUMBER.split(lines[0])
    # A number without a dot counts only in a list of such, so that "7 Up" stays a name.
    numbered = [line for line in lines if " " in line and _BARE_NUMBER.match(line)]
    mark = _BARE_NUMBER if len(numbered) > max(1, len(lines) / 2) else _MARK
    marked = [at for at, line in enumerate(lines) if mark.match(line)]
    if len(marked) > max(1, len(lines) / 2):
        lines = [line for at, line in enumerate(lines) if at >= marked[0] or _is_kept(line, known)]
    return [
        line if _is_kept(line, known) else _LABEL.sub("", mark.sub("", _MARK.sub("", line)))
        for line in lines
    ]


def _names_in(line: str, known: Collection[str]) -> list[str]:
    """Splits at commas, then at "and" and mentions, but only what is not a name as it stands."""
    parts = [line]
    for split in (_BETWEEN_COMMAS.findall, _AND.split):
        parts = [
            each.strip()
            for part in parts
            for each in ([part] if _is_kept(part, known) else split(part))
        ]
    return [name for part in parts if (name := _name(part, known))]


def _name(part: str, known: Collection[str]) -> str:
    if _is_kept(part, known):
        return _QUOTED.sub(r"\1", part).strip()
    # A mention's sign goes, and a sentence's full stop, but not that of an initial or of "Jr."
    return re.sub(r"^[@~ ]+|(?<=\w{3})\.$", "", _TICK.sub("", _MARK.sub("", part)))


def _is_kept(text: str, known: Collection[str]) -> bool:
    return bool(_QUOTED.match(text)) or name_key(text) in known


def _tidied(line: str) -> str:
    return " ".join(line.split())
