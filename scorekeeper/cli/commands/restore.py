"""`scorekeeper restore`."""

from pathlib import Path

import click

from ...store.restoring import restore
from ..context import opened_app


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Go back to the backup in FILE. What it replaces is kept."""
    with opened_app(migrated=False):
        kept = restore(file.absolute())
    click.echo(f"Restored from {file}. `scorekeeper groups` lists the links.")
    if kept:
        click.echo(f"What was there before is kept in {kept}")
