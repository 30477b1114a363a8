"""`scorekeeper serve`, with the two routes that the ratios are measured against."""

from unittest.mock import patch

from flask import Flask

from scorekeeper.cli import main
from scorekeeper.settings import Settings
from scorekeeper.store.database import db
from scorekeeper.web import create_app


def app_with_yardsticks(settings: Settings) -> Flask:
    app = create_app(settings)

    # Named like the poll, so that the rate limiter leaves them as cheap as they can be.
    @app.get("/bare/revision")
    def bare() -> str:
        return "1"

    @app.put("/insert/revision")
    def insert() -> str:
        with db.engine.begin() as connection:
            connection.exec_driver_sql("INSERT INTO yardstick VALUES (1)")
        return "1"

    with app.app_context(), db.engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS yardstick (n INTEGER)")
    return app


if __name__ == "__main__":
    with patch("scorekeeper.cli.commands.serve.create_app", app_with_yardsticks):
        main()
