"""`scorekeeper undelete`."""

import click

from ...actions.groups import undelete_group
from ..context import group_link, key_in, opened_app


@click.command("undelete")
@click.argument("key")
def command(key: str) -> None:
    """Bring back a deleted group, by its key or link."""
    with opened_app():
        group = undelete_group(key_in(key))
        if group is None:
            raise click.ClickException(
                "No group has that key. `scorekeeper groups --deleted` lists those still kept."
            )
        click.echo(f"The group is back at {group_link(group)}")
