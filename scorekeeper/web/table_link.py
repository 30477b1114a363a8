"""A table's link, `/t/<token>/`: the group's routes that score a game, for that game alone.

They are the same views under a second address. http/scope.py checks the token and the game.
"""

from typing import Any

from flask import Flask, g, request, session
from flask.typing import ResponseReturnValue

from .http.scope import link_blueprint
from .pages.game import board

_GROUP, _TABLE = "/g/<id:key>", "/t/<id:table_token>"

# A table cannot move its end or change who sits at it. That is for the host.
ENDPOINTS = {
    *("api.show_game", "api.put_round", "api.delete_round", "api.restore_round"),
    *("api.share_hands", "api.cancel_open_round", "api.add_phone", "api.remove_phone"),
    *("api.end_game", "api.reopen_game", "api.one_more_round", "api.take_back_one_more_round"),
    *("api.set_result", "api.remove_result", "api.restore_deals", "api.call_off"),
    *("api.list_bonuses", "api.restore_end", "api.restore_game"),  # the last two check for a table
    *("shell.show", "board.show", "board.rules", "board.result", "board.end", "board.reopen"),
    *("typed_round.new", "typed_round.edit"),
    *("typed_round.delete", "typed_round.restore", "typed_round.revert"),
}

blueprint = link_blueprint("table_link", _TABLE)


def init_app(app: Flask) -> None:
    """Call this after the pages and the API are registered, since it copies their routes."""
    app.register_blueprint(blueprint)
    for endpoint in sorted(ENDPOINTS):
        for rule in list(app.url_map.iter_rules(endpoint)):
            app.add_url_rule(
                rule.rule.replace(_GROUP, _TABLE),
                endpoint,
                methods=(rule.methods or set()) - {"OPTIONS"},
                provide_automatic_options=True,
            )


@blueprint.get("/")
def show() -> ResponseReturnValue:
    return board.show(g.table_game_id)


@blueprint.app_url_value_preprocessor
def _forget_the_key(_endpoint: str | None, _values: dict[str, Any] | None) -> None:
    """Keeps the group's key off a table's pages when the host opens one.

    The host's browser may bring the key along, in the referrer or in a toast's Undo address.
    """
    if not request.path.startswith("/t/") or "/api/" in request.path:
        return
    link = "/".join(request.path.split("/")[:3]) + "/"
    if link not in (request.referrer or ""):
        request.environ.pop("HTTP_REFERER", None)
    if any(undo and link not in undo for undo, _ in session.get("_flashes", ())):
        del session["_flashes"]
