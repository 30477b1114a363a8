"""How much one file may hold."""

from ..rules.messages import Refusal

MEGABYTE = 1024 * 1024
MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED_BYTES = 64 * MEGABYTE
MOST_ROUNDS = 50_000
MOST_ROWS = 2 * MOST_ROUNDS  # leaves room for titles and sums
LAST_ROW = 1_048_576  # of any spreadsheet program
MOST_COLUMNS = 1_000
MOST_CELLS = 10_000_000
YEARS = range(1900, 2200)


def too_large() -> Refusal:
    return Refusal(
        "The file is larger than %(limit)s MB. Split it into smaller ones.",
        field="file",
        limit=MOST_BYTES // MEGABYTE,
    )


def too_many_rounds() -> Refusal:
    return Refusal("The file has more than 50,000 rounds. Split it into smaller ones.")


def too_many_cells() -> Refusal:
    return Refusal("The sheet has too many cells. Remove its unused rows and columns.")


def check_round_count(count: int) -> None:
    if count > MOST_ROUNDS:
        raise too_many_rounds()
