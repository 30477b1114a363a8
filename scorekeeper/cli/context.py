"""What commands share: the migrated app, the group that is meant, and its link."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from flask import Flask

from ..actions.groups import home_group
from ..lan import lan_address
from ..rules.messages import Refusal
from ..store.database import db
from ..store.groups import Group, group_with_key
from ..store.migrating import migrate
from ..web import create_app


@contextmanager
def opened_app() -> Iterator[Flask]:
    """Inside, a refusal ends the command with its sentence."""
    app = create_app()
    with app.app_context():
        try:
            migrate()
            yield app
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None
        finally:
            db.session.remove()
            db.engine.dispose()


def chosen_group(key: str | None) -> Group:
    """The group of `--group KEY`, or the home group."""
    group = home_group() if key is None else group_with_key(key)
    if group is None:
        raise click.ClickException("No group has that key. `scorekeeper groups` lists them.")
    return group


def group_link(group: Group) -> str:
    return f"http://{lan_address() or 'localhost'}:8000/g/{group.key}/"
