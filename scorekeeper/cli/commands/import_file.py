"""`scorekeeper import`: a score sheet or an archive into a group."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from ...exchange.choices import Choices, DateOrder, Reading
from ...exchange.files import read_file
from ...exchange.limits import MOST_BYTES
from ...exchange.planning import Fate, ImportPlan, Step
from ...exchange.records import whole_games
from ...exchange.storing import importing
from ...rules.game import method_named
from ...rules.messages import Refusal
from ...store.snapshot import Snapshot
from ...web.game_json import game_json
from ..context import chosen_group, group_link, opened_app

GAMES_LISTED = 20
_ANSWERS = {
    "cells": "Use --cells won, --cells hands or --cells totals.",
    "dates": "Use --dates day-first or --dates month-first.",
    "outs": "Use --out ROW=NAME.",
}


def _pairs(_context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> Any:
    pairs = {}
    for each in given:
        # From the second character, since a name may start with an equals sign.
        rest, equals, value = each[1:].partition("=")
        key = each[:1] + rest
        if not equals or (option.name == "outs" and not (key.isdecimal() and len(key) < 9)):
            raise click.BadParameter(f"“{each}” is not of the form {option.metavar}.")
        pairs[int(key) if option.name == "outs" else key] = value
    return pairs


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--group", "key", metavar="KEY", help="Default: the home group.")
@click.option("--method", default="A", metavar="M", help="A (the default), B-hand or B-seat.")
@click.option("--target", type=int, metavar="N", help="Default: 500, or 10 rounds under B-seat.")
@click.option("--cells", type=click.Choice(Reading, False), help="What a sheet's cells hold.")
@click.option(
    "--dates", type=click.Choice([each.value for each in DateOrder]), help="For 06/03/2026."
)
@click.option("--worksheet", metavar="NAME", help="Default: the first with scores.")
@click.option(
    "--out", "outs", multiple=True, callback=_pairs, metavar="ROW=NAME", help="Who went out."
)
@click.option(
    "--rename", multiple=True, callback=_pairs, metavar="OLD=NEW", help="Correct a player's name."
)
@click.option("--ended", is_flag=True, help="Count games that stop short of their end as over.")
@click.option("--restore-deleted", is_flag=True, help="Bring back games that were deleted here.")
@click.option("--dry-run", is_flag=True, help="Show the result, and store nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print only the games, as JSON.")
def command(
    file: Path,
    key: str | None,
    method: str,
    dates: str | None,
    rename: dict[str, str],
    restore_deleted: bool,
    dry_run: bool,
    as_json: bool,
    **choices: Any,
) -> None:
    """Read a score sheet (CSV, TSV, XLSX) or an archive into a group."""
    with opened_app():
        data = _bytes_of(file)
        group = chosen_group(key)
        chosen = Choices(method_named(method), dates=DateOrder(dates) if dates else None, **choices)
        try:
            contents = read_file(data, chosen, group.card_values)
        except Refusal as refusal:
            answer = _ANSWERS.get(refusal.field or "", "")
            raise click.ClickException(f"{refusal} {answer}".strip()) from None
        with importing(group, contents, rename, restore=restore_deleted, dry_run=dry_run) as plan:
            # Gathered first: a slow reader of the output must not hold the write lock.
            lines = [_json(plan, group_link(group))] if as_json else list(_report(plan, dry_run))
    click.echo("\n".join(lines))
    for note in plan.notes:
        click.echo(f"Note: {note}", err=True)


def _bytes_of(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None


def _snapshots(steps: list[Step]) -> Iterator[tuple[Step, Snapshot]]:
    games = whole_games([step.game_id or "" for step in steps])
    return zip(steps, map(Snapshot, games), strict=True)


def _json(plan: ImportPlan, link: str) -> str:
    steps = [step for step in plan.steps if step.fate is not Fate.DELETED]
    games = (
        json.dumps(game_json(snapshot, f"{link}games/{step.game_id}") | {"import": step.fate})
        for step, snapshot in _snapshots(steps)
    )
    return '{"games": [' + ", ".join(games) + "]}"


def _report(plan: ImportPlan, dry_run: bool) -> Iterator[str]:
    if reading := plan.contents.reading:
        method = plan.contents.games[0].setup.method
        yield f"Read the cells as {str(reading.label).lower()}, under method {method}."
    changed = [step for step in plan.steps if step.changes_something]
    for step, snapshot in _snapshots(changed[:GAMES_LISTED]):
        yield f"  {_described(step, snapshot)}"
    if more := len(changed[GAMES_LISTED:]):
        yield f"  … and {more} more"
    rounds = _counted(sum(step.round_count for step in changed), "round")
    verb = "Would import" if dry_run else "Imported"
    yield f"{verb} {rounds} in {_counted(len(changed), 'game')}." if changed else "Nothing new."
    if known := plan.count(Fate.KNOWN):
        yield f"Here already: {_counted(known, 'game')}."
    if deleted := plan.count(Fate.DELETED):
        yield f"Deleted here and left so: {_counted(deleted, 'game')}. See --restore-deleted."


def _described(step: Step, snapshot: Snapshot) -> str:
    names, outcome, game = snapshot.setup.names, snapshot.outcome, snapshot.game
    day = "no date" if game.dating == "unknown" else game.started_at.date()
    winners = " and ".join(names[each] for each in outcome.winners)
    totals = ", ".join(f"{names[each.player]} {each.total}" for each in outcome.standings)
    return f"{day}, {step.fate}, {f'{winners} won' if winners else 'unfinished'}: {totals}"


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
