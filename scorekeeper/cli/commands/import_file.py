"""`scorekeeper import`: a score sheet or an archive into a group."""

from contextlib import nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import click

from ...exchange.choices import ENCODINGS, Choices, DateOrder, Reading
from ...exchange.files import is_own_file
from ...exchange.formats.scoresheet.grid import Grid
from ...exchange.importer.source import OpenQuestions, Source
from ...exchange.importing.undo import last_import, undo_import
from ...exchange.limits import LIFTED_BY, MOST_BYTES, YEARS, lifted
from ...exchange.roles import Place, SheetRole
from ...rules.game import DEFAULT_METHOD, method_named
from ...rules.messages import Refusal
from ...store.groups import Group
from ..context import chosen_group, group_link, opened_app
from ..import_options import changed_games, names, outs, roles, with_answers
from ..import_report import json_report, report_lines, undo_line

_ORDERS = {"oldest-first": False, "newest-first": True}


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)
@click.option("--group", "key", metavar="KEY", help="Default: the home group.")
@click.option("--method", metavar="M", help="A, B-hand or B-seat. Default: as last time, or A.")
@click.option("--target", type=int, metavar="N", help="Default: as last time, or 500.")
@click.option("--cells", type=click.Choice(Reading, False), help="What a sheet's cells hold.")
@click.option(
    "--dates", type=click.Choice([each.value for each in DateOrder]), help="For 06/03/2026."
)
@click.option(
    "--year", type=click.IntRange(YEARS[0], YEARS[-1]), metavar="Y", help="For dates without one."
)
@click.option("--order", type=click.Choice(list(_ORDERS)), help="Of the sheet's rounds.")
@click.option("--encoding", type=click.Choice(ENCODINGS), help="If names come out garbled.")
@click.option("--worksheet", metavar="NAME", help="Default: the first with scores.")
@click.option("--skip-column", multiple=True, metavar="NAME", help="By its heading or letter.")
@click.option("--skip-row", multiple=True, type=click.IntRange(1), metavar="N", help="By number.")
@click.option(
    "--column", multiple=True, callback=roles, metavar="NAME=ROLE", help="Say what a column holds."
)
@click.option("--row", multiple=True, callback=roles, metavar="N=ROLE", help="Say what a row is.")
@click.option(
    "--out", "outs", multiple=True, callback=outs, metavar="ROW=NAME", help="Who went out."
)
@click.option(
    "--rename", multiple=True, callback=names, metavar="OLD=NEW", help="Correct a player's name."
)
@click.option(
    "--changed",
    multiple=True,
    callback=changed_games,
    metavar="[GAME=]replace|skip|add",
    help="For games that have changed in the sheet, or both here and in an archive.",
)
@click.option("--ended", is_flag=True, help="Count games that stop short of their end as over.")
@click.option("--restore-deleted", is_flag=True, help="Bring back games that were deleted here.")
@click.option("--dry-run", is_flag=True, help="Show the result, and store nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print only the games, as JSON.")
@click.option("--undo", is_flag=True, help="Take back the group's last import. Takes no FILE.")
def import_command(
    file: Path | None,
    key: str | None,
    restore_deleted: bool,
    dry_run: bool,
    as_json: bool,
    undo: bool,
    **options: Any,
) -> None:
    """Read a score sheet (CSV, TSV, XLSX) or an archive into a group."""
    if (file is not None) == undo or (undo and dry_run):
        raise click.UsageError("Missing argument 'FILE'." if not undo else "Use --undo by itself.")
    with opened_app():
        if file is None:
            click.echo(_undo(chosen_group(key)))
            return
        data, group, choices = _bytes_of(file), chosen_group(key), _choices(options)
        with with_answers(), lifted() if is_own_file(data) else nullcontext():
            source = Source(group, data, choices)
        _check_rows(source, [*options["skip_row"], *options["row"]])
        with with_answers(source.survey):
            job = (source.read(), options["rename"], restore_deleted, options["changed"])
            plan = source.plan(*job) if dry_run else source.store(*job)
            if plan.questions:
                raise OpenQuestions(plan.questions)
        link = group_link(group)
        lines = [json_report(plan, link)] if as_json else list(report_lines(plan, dry_run))
    click.echo("\n".join(lines))
    for note in plan.notes:
        click.echo(f"Note: {note}", err=True)


def _choices(options: dict[str, Any]) -> Choices:
    rows = dict.fromkeys(options["skip_row"], SheetRole.SKIP) | options["row"]
    return Choices(
        method=method_named(options["method"] or DEFAULT_METHOD),
        method_assumed=options["method"] is None,
        dates=options["dates"] and DateOrder(options["dates"]),
        newest_first=_ORDERS.get(options["order"]),
        roles={Place("row", number): role for number, role in rows.items()},
        columns=dict.fromkeys(options["skip_column"], SheetRole.SKIP) | options["column"],
        **{
            name: options[name]
            for name in ("target", "cells", "worksheet", "outs", "ended", "year", "encoding")
        },
    )


def _check_rows(source: Source, numbers: list[int]) -> None:
    """A mistyped number would leave the row that was meant in the game."""
    if numbers and isinstance(source.opened, Grid) and source.opened.rows:
        last = source.opened.rows[-1].number
        if max(numbers) > last:
            raise click.ClickException(f"The sheet has no row {max(numbers)}: its last is {last}.")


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
