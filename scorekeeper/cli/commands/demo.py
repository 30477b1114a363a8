"""`scorekeeper demo`"""

import click

from ...review.simulation import demo_group
from ..context import group_link, opened_app


@click.command("demo")
@click.option(
    "--games",
    type=click.IntRange(0, 100_000),
    default=60,
    show_default=True,
    help="How many finished games to simulate.",
)
def command(games: int) -> None:
    """Make a separate group with simulated games, to look around in."""
    with opened_app():
        group = demo_group(games)
        click.echo(f"Made the group “{group.name}”. With `scorekeeper serve` running, open:")
        click.echo(group_link(group))
