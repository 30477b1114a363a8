"""Text as a grid: split at the separators that spreadsheet programs write, or at spaces."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from ...rules.messages import Refusal
from ..limits import MOST_ROWS, too_many_rounds
from .cells import is_entry, is_plain_score
from .grid import Row, filled_rows
from .headings import ROWS_TO_SEARCH, find_header, is_a_name, role_of

_SEPARATORS = "\t;,|"  # the first wins a tie, since a comma may also be a decimal point
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_SAMPLE = 200_000
_END = "\x00"
_WORD = re.compile(r"\S+")
_PHRASE = re.compile(r"\S+(?: \S+)*")  # where wider gaps set columns apart, a name may have a space
_NAME_AND_SCORES = re.compile(r"([^\W\d][^\d:,;|\t]{0,40}?):? +((?:[-+−]?\d+|[-–x])(?:[, ].*)?)")
_MOST_SPACED_COLUMNS = 40


def read_text(text: str) -> list[Row]:
    if told := _SEPARATOR_LINE.match(text):
        return list(filled_rows(_split(text[told.end() :], told[1])))
    fitness = {separator: _fitness(text[:_SAMPLE], separator) for separator in _SEPARATORS}
    separator = max(fitness, key=fitness.__getitem__)
    has_header, _, numbers, _ = fitness[separator]
    rows = None if has_header else _a_line_for_each_player(text)
    if not (rows or has_header or numbers > 1):
        rows = _split_at_spaces(text)
    return list(filled_rows(rows or _split(text, separator)))


def _fitness(text: str, separator: str) -> tuple[bool, bool, int, int]:
    """The right separator gives a header, headings such as “Date”, and numbers below them."""
    rows: list[Row] = []
    with suppress(Refusal):  # it comes up again if this separator is chosen
        rows.extend(islice(filled_rows(_split(text, separator)), ROWS_TO_SEARCH))
    numbers = sum(is_plain_score(cell) for row in rows for cell in row.cells)
    is_headed = bool(rows) and sum(bool(role_of(cell)) for cell in rows[0].cells[:5]) > 2
    return find_header(rows) is not None, is_headed, numbers, text.count(separator, 0, 1000)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    # A stray quote makes one cell of all the rows up to the next quote, or up to the end.
    gap = re.escape(separator)
    swallowed_row = re.compile(rf"(?m)(^|{gap}) ?\d+ ?{gap} ?(\d+ ?)?({gap}|$)")
    lines = chain(io.StringIO(text, newline=None), [_END])
    number = 0
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if cells == [_END]:
                return
            number += 1
            if any(_END in cell or ("\n" in cell and swallowed_row.search(cell)) for cell in cells):
                raise Refusal("Row %(row)s has a quotation mark that is never closed.", row=number)
            yield cells
    except csv.Error:
        raise Refusal(
            "Row %(row)s has a cell that is far too long, or an unclosed quotation mark.",
            row=number + 1,
        ) from None


def _a_line_for_each_player(text: str) -> list[list[str]] | None:
    """Such as “North: 0, 64, 30”, as in a phone's notes."""
    rows, names = list[list[str]](), list[str]()
    for number, line in enumerate(text.split("\n", ROWS_TO_SEARCH), 1):
        match = _NAME_AND_SCORES.fullmatch(line.strip())
        scores = match[2].replace(",", " ").split() if match else []
        if match and scores[1:] and is_a_name(match[1]) and all(map(is_entry, scores)):
            if names and len(scores) + 1 != max(map(len, rows)):
                raise _uneven(number)
            names.append(match[1])
            rows.append([match[1], *scores])
        elif names and line.strip():
            return None
        else:
            rows.append([line.strip()])
    return rows if len(set(names)) == len(names) > 1 else None


def _split_at_spaces(text: str) -> list[list[str]] | None:
    lines = text.splitlines()
    if len(lines) > 2 * MOST_ROWS:
        raise too_many_rounds()
    filled = [at for at, line in enumerate(lines[:ROWS_TO_SEARCH]) if line.strip("-=_ \t")]
    first = next((at for at in filled[1:] if _is_a_round(lines[at])), None)
    if first is None:
        return None
    top = filled[filled.index(first) - 1]
    is_wide = len(_PHRASE.findall(lines[top])) == len(lines[first].split()) > 1
    header = list((_PHRASE if is_wide else _WORD).finditer(lines[top]))
    if not 2 <= len(header) <= _MOST_SPACED_COLUMNS:
        return None
    rows = [[line.strip()] for line in lines[:top]] + [["", *(word[0] for word in header)]]
    for number, line in enumerate(lines[top + 1 :], top + 2):
        is_header = line.split() == lines[top].split()
        rows.append(rows[top] if is_header else _spaced_cells(number, line, header))
    has_labels = any(row[0] for row in rows[top:])
    return rows if has_labels else rows[:top] + [row[1:] for row in rows[top:]]


def _is_a_round(line: str) -> bool:
    words = line.split()[:_MOST_SPACED_COLUMNS]
    return sum(map(is_entry, words)) * 2 > len(words) and any(map(str.isdigit, line))


def _spaced_cells(number: int, line: str, header: Sequence[re.Match[str]]) -> list[str]:
    """With a first cell for a label such as “Total” or “Round 1”."""
    words = list(_WORD.finditer(line))
    texts = [word[0] for word in words]
    extra = len(words) - len(header)
    is_labelled = extra > 0 and not is_entry(texts[0]) and is_entry(texts[extra])
    if (extra == 0 and any(map(is_plain_score, texts))) or is_labelled:
        return [" ".join(texts[:extra]), *texts[extra:]]
    if not any(map(is_plain_score, texts)) and not (texts and all(map(is_entry, texts))):
        return ["", *texts] if extra == 0 and line.istitle() else [line.strip("-=_ \t")]
    if len(texts) == 2 and texts[0].isalpha() and not is_entry(texts[0]):
        return [line.strip()]  # a heading such as “Game 2”
    # Some cells are empty, so each of the others must stand below its name.
    cells = [""] * len(header)
    for word in words:
        below = [
            at
            for at, name in enumerate(header)
            if extra == 0 == at - words.index(word)
            or (extra and word.start() < name.end() and name.start() < word.end())
        ]
        if len(below) != 1 or cells[below[0]]:
            raise _uneven(number)
        cells[below[0]] = word[0]
    return ["", *cells]


def _uneven(row: int) -> Refusal:
    return Refusal("Row %(row)s has too few or too many scores. Write 0 for an empty one.", row=row)
