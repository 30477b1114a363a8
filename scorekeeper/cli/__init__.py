"""The command line. Each module of `commands` has one `command`."""

from importlib import import_module
from pkgutil import iter_modules

import click

from . import commands


@click.group()
def main() -> None:
    """Keep score of UNO at a real table."""


for _module in iter_modules(commands.__path__):
    main.add_command(import_module(f"{commands.__name__}.{_module.name}").command)
