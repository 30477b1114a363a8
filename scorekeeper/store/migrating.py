"""Brings the database up to this release."""

import flask_migrate
from flask import Flask

from ..folders import MIGRATIONS
from .database import db


def init_app(app: Flask) -> None:
    flask_migrate.Migrate(app, db, directory=str(MIGRATIONS), render_as_batch=True)


def migrate() -> None:
    flask_migrate.upgrade()
