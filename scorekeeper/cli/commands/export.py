"""`scorekeeper export`: a group's games into a file."""

import locale
import shutil
from io import BytesIO
from pathlib import Path

import click

from ...exchange.exports import (
    ENDINGS,
    LANGUAGES,
    export,
    export_language,
    is_too_large_to_import,
)
from ...files import written_whole
from ...store.database import db
from ...store.groups import Group
from ...store.listing import deleted_groups_have_games, games_of
from ..context import chosen_group, opened_app


@click.command("export")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--group", "key", metavar="KEY", help="Default: the home group.")
@click.option(
    "--language",
    type=click.Choice(LANGUAGES),
    help="Of the spreadsheet program: headings, and comma or semicolon. Default: this computer's.",
)
def export_command(file: Path, key: str | None, language: str | None) -> None:
    """Write a group to FILE: .json (the whole archive), .csv or .xlsx."""
    ending = file.suffix.lower().removeprefix(".")
    if ending not in ENDINGS:
        raise click.ClickException("The file's name must end in .json, .csv or .xlsx.")
    # The whole export is ready before an earlier file of this name is touched.
    written = BytesIO()
    with opened_app():
        group = chosen_group(key)
        # Once a guest has deleted the group, a nightly export must not replace the last good one.
        if file.exists() and not _has_games(group) and deleted_groups_have_games():
            raise click.ClickException(f"The group has no games, so {file} was left as it is.")
        left_out = export(group, ending, written, language or _own_language())
        too_large = is_too_large_to_import(group, written.getbuffer().nbytes)
    try:
        _write(file.resolve(), written.getvalue())
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Wrote {file}.")
    for game_id in left_out:
        click.echo(f"The game {game_id} is damaged, and is missing from the file.", err=True)
    if too_large:
        click.echo("It is too large for the import page. `scorekeeper import` reads it.", err=True)


def _write(file: Path, content: bytes) -> None:
    """An earlier file stays whole unless this one is, and passes on who may read it."""
    with written_whole(file) as draft:
        draft.unlink()  # a new file gets the usual permissions, not a draft's private ones
        draft.touch(exist_ok=False)
        if file.exists():
            shutil.copymode(file, draft)
        draft.write_bytes(content)


def _has_games(group: Group) -> bool:
    return db.session.scalar(games_of(group).limit(1)) is not None


def _own_language() -> str:
    try:
        name = locale.getlocale()[0] or ""
    except ValueError:
        return "en"
    # Windows gives names such as “German_Germany”.
    return export_language(locale.normalize(name.partition("_")[0]))
