"""The JSON API. It reads no cookie and takes only JSON, so it needs no CSRF token."""

from flask import Flask
from flask.json.provider import DefaultJSONProvider

from . import polling, routes, table


def init_app(app: Flask) -> None:
    if isinstance(app.json, DefaultJSONProvider):
        app.json.sort_keys = False  # players stay in seat order
    app.register_blueprint(routes.blueprint)
    app.register_blueprint(table.blueprint)
    app.register_blueprint(polling.blueprint)
