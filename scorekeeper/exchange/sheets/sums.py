"""Rows that add up the rounds, and so are none."""

import re
from collections.abc import Sequence
from itertools import pairwise

_SUM = (
    r"(grand |sub|final |end|gesamt|zwischen)?(totals?|sum|summen?|stand|ergebnis)"
    r"|gesamt(punkte|punktzahl)?|insgesamt|σ|∑"
)
_SUM_LABEL = re.compile(rf"({_SUM})( (points|score|punkte|gesamt|(game|spiel) \d+))?[ :.=]*")
_OTHER_SUMMARY = re.compile(
    r"(average|mean|durchschnitt|mittelwert|schnitt|ø|rank|place|platz|rang|wins|siege|result)[ :]*"
    r"|=(sum|summe|subtotal)\(.*"
)


def is_sum_label(cell: str) -> bool:
    return bool(_SUM_LABEL.fullmatch(cell[:40].casefold()))


def is_summary_label(cell: str) -> bool:
    if not cell or cell[0].isdigit():
        return False
    return is_sum_label(cell) or bool(_OTHER_SUMMARY.fullmatch(cell[:40].casefold()))


def column_sums(rows: Sequence[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def ends_with_its_sums(rows: Sequence[Sequence[int]], *, unnumbered: bool) -> bool:
    """Whether the last row holds the sums, without a label and beyond coincidence."""
    *rounds, last = rows
    if len(rounds) < 2 or sum(map(bool, last)) < 2 or list(last) != column_sums(rounds):
        return False
    could_be_totals = all(
        before <= after
        for one, two in pairwise(rounds)
        for before, after in zip(one, two, strict=True)
    )
    one_score_a_round = all(sum(map(bool, row)) <= 1 for row in rounds)
    return unnumbered or (
        not could_be_totals and (len(rounds) > 2 or all(last) or one_score_a_round)
    )
