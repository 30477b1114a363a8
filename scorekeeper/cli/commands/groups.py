"""`scorekeeper groups`, `undelete` and `demo`."""

import click

from ...actions.groups import DELETED_GROUPS_STAY, undelete_group
from ...review.simulation import demo_group
from ...store.groups import Group
from ...store.listing import groups_with_game_counts
from ..context import group_link, key_in, opened_app, point_to_deleted_groups


@click.command("groups")
@click.option("--deleted", is_flag=True, help="List the groups that `undelete` can bring back.")
def groups_command(deleted: bool) -> None:
    """List each group's name and link."""
    with opened_app():
        lines = [
            (_described(group, games), group_link(group))
            for group, games in groups_with_game_counts(deleted=deleted)
        ]
        if not deleted:
            point_to_deleted_groups()
    if not lines:
        none = "No group is deleted." if deleted else "No group yet. `scorekeeper serve` makes one."
        click.echo(none, err=True)
    width = max((len(described) for described, _link in lines), default=0)
    for described, link in lines:
        click.echo(f"{described:{width}}  {link}")


def _described(group: Group, games: int) -> str:
    """Most groups never get a name, so their games help to tell them apart."""
    facts = ["home"] if group.is_home else []
    facts.append("1 game" if games == 1 else f"{games} games")
    if group.deleted_at:
        facts.append(f"kept until {group.deleted_at + DELETED_GROUPS_STAY:%Y-%m-%d}")
    return f"{group.name or 'Our games'} ({', '.join(facts)})"


@click.command("undelete")
@click.argument("key")
def undelete_command(key: str) -> None:
    """Bring back a deleted group, by its key or link."""
    with opened_app():
        group = undelete_group(key_in(key))
        if group is None:
            raise click.ClickException(
                "No group has that key. `scorekeeper groups --deleted` lists those still kept."
            )
        click.echo(f"The {'home ' if group.is_home else ''}group is back at {group_link(group)}")


@click.command("demo")
@click.option(
    "--games",
    type=click.IntRange(0, 100_000),
    default=60,
    show_default=True,
    help="How many finished games to simulate.",
)
def demo_command(games: int) -> None:
    """Make a separate group with simulated games, to look around in."""
    with opened_app():
        group = demo_group(games)
        click.echo(f"Made the group “{group.name}”. With `scorekeeper serve` running, open:")
        click.echo(group_link(group))
