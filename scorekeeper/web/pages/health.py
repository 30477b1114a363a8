"""For monitors: 200 while the database answers and is this release's, else 503."""

from flask import Blueprint, Response, abort

from ...store.database import db
from ...store.migrating import is_current

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def check() -> Response:
    with db.engine.connect() as connection:
        if not is_current(connection):
            abort(503)
    return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})
