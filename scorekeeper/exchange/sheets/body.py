"""Tells the rounds from the other rows below the header: headings, sums and remarks."""

from contextlib import suppress

from ...rules.decks import Side
from ...rules.messages import Refusal, Text
from ..choices import Choices
from ..limits import check_round_count, too_many_cells
from .cells import is_score, read_score
from .grid import Row
from .header import Role
from .layout import Layout
from .lines import Line, LineReader
from .sums import Sums, is_sum_label, is_summary_label

_MOST_SCORES = 2_000_000
_MOST_NOTES = 10


def read_lines(layout: Layout, side: Side, choices: Choices, notes: list[Text]) -> list[Line]:
    if len(layout.body) * len(layout.players) > _MOST_SCORES:
        raise too_many_cells()
    reader, sums = LineReader(layout, side, choices), Sums(list(layout.players.values()))
    lines: list[Line] = []
    found: list[Text | None] = []
    for row in layout.body:
        if label := _summary_label(layout, row):
            if is_sum_label(label):
                found.append(sums.disagreement(row.number, _written_sums(layout, row, side)))
                sums.start_part()
        elif reader.take_heading(row):
            continue
        elif _is_remark(row):
            found.append(Text("Row %(row)s holds no scores, and was passed over.", row=row.number))
        elif _holds_sums(line := reader.line(row), row, lines, sums):
            found.append(Text("Row %(row)s holds the sums, and is not a round.", row=row.number))
            sums.start_part()
        else:
            if lines and line.game != lines[-1].game:
                sums.start_part()
            sums.add(line.points)
            lines.append(line)
            check_round_count(len(lines))
    if not lines:
        raise Refusal(
            "There are no rounds below the names in row %(row)s.", row=layout.header.number
        )
    notes += [each for each in found if each][:_MOST_NOTES]
    return lines


def _summary_label(layout: Layout, row: Row) -> str:
    """Among comments and names, “total” proves nothing."""
    free_text = [layout.roles.get(role) for role in (Role.NOTES, Role.OUT, Role.OTHER)]
    for column, cell in enumerate(row.cells):
        if is_summary_label(cell) and column not in free_text:
            is_a_title = (
                column == layout.roles.get(Role.GAME) and " " in cell and cell[-1].isalpha()
            )
            if not is_a_title and (layout.header[column] or column < max(layout.players)):
                return cell
    return ""


def _holds_sums(line: Line, row: Row, before: list[Line], sums: Sums) -> bool:
    if line.number is not None or not before:
        return False
    if any(map(is_sum_label, row.cells)):
        return sums.agree_with(line.points)
    return sums.are_held_by(line.points, unnumbered=before[-1].number is not None)


def _is_remark(row: Row) -> bool:
    """A sentence alone in its row. One that names a card may be a hand with a slip in it."""
    first, *others = (cell for cell in row.cells if cell)
    words = first.replace(",", " ").split()[:20]
    is_a_sentence = first.startswith("# ") or (len(words) > 2 and first[0].isalpha())
    return is_a_sentence and not any(map(is_score, [first, *others, *filter(str.isalpha, words)]))


def _written_sums(layout: Layout, row: Row, side: Side) -> dict[int, int]:
    written = {}
    for player, column in enumerate(layout.players):
        with suppress(Refusal):
            if (score := read_score(row[column], side)).written:
                written[player] = score.points
    return written
