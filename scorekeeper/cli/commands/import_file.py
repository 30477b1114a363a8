"""`scorekeeper import`: a score sheet or an archive into a group."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from enum import StrEnum
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import click

from ...exchange.importing import (
    EVERY_GAME,
    Change,
    ImportPlan,
    carry_out,
    last_import,
    plan_import,
    undo_import,
)
from ...exchange.limits import LIFTED_BY, MOST_BYTES, YEARS, lifted
from ...exchange.sheets.answers import ENCODINGS, Answers, Cells, DateOrder, NewGame, Order, Role
from ...exchange.sheets.grid import Grid, Place, column_letters
from ...exchange.sheets.shapes import place_named
from ...exchange.sheets.ways import Way
from ...exchange.source import Sheet, is_own_file, open_file
from ...rules.game import Method, method_named
from ...rules.messages import Refusal
from ...store.groups import Group
from ..context import chosen_group, group_link, opened_app
from ..import_report import failure_line, json_report, report_lines, undo_line

F = TypeVar("F", bound=Callable[..., Any])

_COLUMN_NUMBERS = {column_letters(index): index + 1 for index in range(702)}


class _OneOf(click.Choice[Any]):
    """By its value, where click would go by its name."""

    def __init__(self, members: Iterable[StrEnum]) -> None:
        super().__init__(members, case_sensitive=False)

    def normalize_choice(self, choice: Any, ctx: click.Context | None) -> str:
        return str(choice).casefold()


class _Pair(click.ParamType[tuple[Any, Any]]):
    name = "pair"

    def __init__(
        self,
        key: Callable[[str], Any],
        value: click.ParamType[Any] = click.STRING,
        alone: Any = None,
    ) -> None:
        """`alone` is the key for a value that comes without one."""
        self.key, self.value, self.alone = key, value, alone

    def convert(self, given: str, option: Any, context: Any) -> tuple[Any, Any]:
        # From the second character, since a name may start with an equals sign.
        rest, equals, value = given[1:].partition("=")
        try:
            key = self.key(given[:1] + rest) if equals else self.alone
        except ValueError:
            key = None
        if key is None:
            self.fail(f"“{given}” is not of the form {option.metavar}.", option, context)
        return key, self.value.convert(value if equals else given, option, context)


def _round(label: str) -> int:
    """With the players down the side, a round is a column and goes by its letter."""
    return _COLUMN_NUMBERS.get(label.upper()) or int(label)


def _pairs(name: str, metavar: str, pair: _Pair, help: str) -> Callable[[F], F]:
    return click.option(name, multiple=True, type=pair, metavar=metavar, help=help)


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)
@click.option("--group", "key", metavar="KEY", help="Default: the home group.")
@click.option("--method", metavar="M", help=f"How a sheet was scored: {', '.join(Method)}.")
@click.option("--new-game", type=_OneOf(NewGame), help="What starts a game in a sheet.")
@click.option("--target", type=int, metavar="N", help="Default: as last time, or the method's.")
@click.option("--cells", type=_OneOf(Cells), help="What a sheet's cells hold.")
@click.option("--dates", type=_OneOf(DateOrder), help="For 06/03/2026.")
@click.option(
    "--year", type=click.IntRange(YEARS[0], YEARS[-1]), metavar="Y", help="For dates without one."
)
@click.option("--order", type=_OneOf(Order), help="Of the sheet's rounds.")
@click.option("--encoding", type=click.Choice(ENCODINGS), help="If names come out garbled.")
@click.option("--worksheet", metavar="NAME", help="Default: the first with scores.")
@click.option("--skip-column", multiple=True, metavar="NAME", help="By its heading or letter.")
@click.option("--skip-row", multiple=True, type=click.IntRange(1), metavar="N", help="By number.")
@_pairs("--column", "NAME=ROLE", _Pair(str, _OneOf(Role)), "Say what a column holds.")
@_pairs("--row", "N=ROLE", _Pair(int, _OneOf(Role)), "Say what a row is.")
@_pairs("--out", "ROW=NAME", _Pair(_round), "Who went out.")
@_pairs("--rename", "OLD=NEW", _Pair(str), "Correct a player's name.")
@_pairs(
    "--changed",
    "[GAME=]replace|skip|add",
    _Pair(int, _OneOf(Change), alone=EVERY_GAME),
    "For games that have changed in the sheet, or both here and in an archive.",
)
@click.option(
    "--ended/--not-ended", default=None, help="Count games that stop short of their end as over."
)
@click.option("--restore-deleted", is_flag=True, help="Bring back games that were deleted here.")
@click.option("--dry-run", is_flag=True, help="Show the result, and store nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print only the games, as JSON.")
@click.option("--undo", is_flag=True, help="Take back the group's last import. Takes no FILE.")
def import_command(
    file: Path | None, key: str | None, dry_run: bool, as_json: bool, undo: bool, **options: Any
) -> None:
    """Read a score sheet (CSV, TSV, XLSX) or an archive into a group."""
    if (file is not None) == undo or (undo and dry_run):
        raise click.UsageError("Missing argument 'FILE'." if not undo else "Use --undo by itself.")
    with opened_app():
        if file is None:
            click.echo(_undo(chosen_group(key)))
            return
        data, group = _bytes_of(file), chosen_group(key)
        options["method"] = options["method"] and method_named(options["method"])
        try:
            plan, way = _import(group, data, options, dry_run=dry_run)
        except Refusal as refusal:
            raise click.ClickException(failure_line(refusal)) from None
        link = group_link(group)
        lines = [json_report(plan, link)] if as_json else list(report_lines(plan, way, dry_run))
    click.echo("\n".join(lines))
    for note in plan.notes:
        click.echo(f"Note: {note}", err=True)


def _import(
    group: Group, data: bytes, options: dict[str, Any], *, dry_run: bool
) -> tuple[ImportPlan, Way | None]:
    with lifted() if is_own_file(data) else nullcontext():
        opened = open_file(data, options["worksheet"], options["encoding"])
    if isinstance(opened, Grid):
        sheet = Sheet(group, data, opened, _answers(opened, options))
        contents, way = sheet.read(), sheet.way
    else:
        contents, way = opened, None

    def make_plan() -> ImportPlan:
        renames, changed = dict(options["rename"]), dict(options["changed"])
        restore = options["restore_deleted"]
        plan = plan_import(group, contents, renames, restore=restore, changed=changed)
        if plan.questions:
            raise click.ClickException(failure_line(*plan.questions))
        return plan

    return make_plan() if dry_run else carry_out(group, make_plan), way


def _answers(grid: Grid, options: dict[str, Any]) -> Answers:
    rows = dict.fromkeys(options["skip_row"], Role.SKIP) | dict(options["row"])
    columns = dict.fromkeys(options["skip_column"], Role.SKIP) | dict(options["column"])
    # A mistyped number would leave the row that was meant in the game.
    if rows and grid.rows and max(rows) > (last := grid.rows[-1].number):
        raise click.ClickException(f"The sheet has no row {max(rows)}: its last is {last}.")
    roles = {Place("row", number): role for number, role in rows.items()}
    roles |= {place_named(grid.rows, name): role for name, role in columns.items()}
    same = "method", "new_game", "target", "cells", "dates", "year", "order", "encoding", "ended"
    return Answers(**{name: options[name] for name in same}, roles=roles, outs=dict(options["out"]))


def _undo(group: Group) -> str:
    if (last := last_import(group)) is None:
        raise Refusal("There is no import to undo.")
    return undo_line(undo_import(group, last.id))


def _bytes_of(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            # In pieces, since one read would first reserve as much as the limit allows.
            pieces = iter(partial(opened.read, MOST_BYTES), b"")
            return b"".join(islice(pieces, LIFTED_BY + 1))
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None
