"""The group that a link opens: loaded once, and its key filled into every `url_for`.

A table's link has a token in place of the key, and opens one game. See table_link.py.
"""

from typing import Any, NoReturn

from flask import Blueprint, Flask, abort, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.routing import BaseConverter

from ...store.groups import Group, group_with_key, is_deleted
from ...store.tournaments import table_with_token
from .cookies import remember, successor_of
from .errors import GROUP_DELETED

_LINKS = {"key", "table_token"}


class _IdConverter(BaseConverter):
    """Keeps anything that no key or id could be, such as a NUL, away from the database."""

    regex = "[0-9A-Za-z_-]{1,64}"


def init_app(app: Flask) -> None:
    app.url_map.converters["id"] = _IdConverter
    app.url_defaults(_fill_in_link)
    app.add_template_global(at_table)


def group_blueprint(name: str, prefix: str = "") -> Blueprint:
    """Routes under a group's link. Their views call `current_group`."""
    return link_blueprint(name, f"/g/<id:key>{prefix}")


def link_blueprint(name: str, prefix: str) -> Blueprint:
    blueprint = Blueprint(name, __name__, url_prefix=prefix)
    blueprint.url_value_preprocessor(_take_link)
    blueprint.before_request(_load_group)
    return blueprint


def current_group() -> Group:
    group: Group = g.group
    return group


def at_table() -> bool:
    """Whether this request came by a table's link. Its answer must not hold the key."""
    return "table_token" in g


def to_board(game_id: str) -> ResponseReturnValue:
    return redirect(url_for("board.show", game_id=game_id), 303)


def _take_link(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    given = values or {}
    name = "key" if "key" in given else "table_token"
    setattr(g, name, given.pop(name))


def _load_group() -> None:
    if not at_table():
        g.group = group_with_key(g.key) or _lead_on(g.key)
        return
    group, game_id = table_with_token(g.table_token) or abort(404)
    if (request.view_args or {}).get("game_id", game_id) != game_id:
        abort(404)
    g.group, g.table_game_id = group, game_id


def _lead_on(dead_key: str) -> NoReturn:
    """An icon on a home screen keeps a replaced link, so its pages go on to the new one."""
    place = request.path.removeprefix(f"/g/{dead_key}/")
    is_page = request.method == "GET" and not place.startswith("api/")
    group = is_page and successor_of(dead_key)
    if not group:
        abort(404, GROUP_DELETED if is_deleted(dead_key) else None)
    remember(group, instead_of=dead_key)
    query = f"?{request.query_string.decode('latin-1')}" if request.query_string else ""
    abort(redirect(url_for("group.show", key=group.key) + place + query))


def _fill_in_link(endpoint: str, values: dict[str, Any]) -> None:
    """Under a table's link there is no key, so a URL that needs one cannot be built."""
    name = "table_token" if at_table() else "key"
    if name in g and _LINKS.isdisjoint(values) and _takes(endpoint, name):
        values[name] = g.get(name)


def _takes(endpoint: str, argument: str) -> bool:
    return current_app.url_map.is_endpoint_expecting(endpoint, argument)
