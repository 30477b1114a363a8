"""The phone app's document, and what it tells the app about where it runs."""

from collections.abc import Sequence
from typing import Any

from flask import g, render_template, request, url_for

from ..api.group import group_answer
from ..forms import csrf_token
from ..http.assets import assets
from ..http.cookies import keep_language, remember
from ..http.scope import at_table, current_group, group_blueprint
from ..i18n.language import COOKIE, language_names
from .installable import can_install

blueprint = group_blueprint("shell")

GROUP_OFFERS = ("home", "pages", "invite", "phones", "table", "rematch", "delete")


@blueprint.get("/app")
def show() -> str:
    """With no game in it, so the service worker can answer any of the app's addresses with it."""
    remember(current_group())
    return render_template("app.html")


@blueprint.app_template_global()
def boot_data(
    data: dict[str, Any] | None = None, flashed: Sequence[tuple[str, str]] = ()
) -> dict[str, Any]:
    """The `Boot` of static/js/screens/shell/boot.ts, under a group's or a table's link."""
    root = url_for("table_link.show" if at_table() else "group.show")
    return shared_boot(flashed) | {
        **_edition(),
        "root": root,
        "api": f"{root}api/",
        "worker": url_for("installable.worker") if can_install() else None,
        "data": data or {},
    }


@blueprint.app_template_global()
def group_for_phone() -> dict[str, Any]:
    """The `Group` of static/js/store/records.ts, without its games."""
    return group_answer().model_dump(mode="json", include={"name", "players", "decks", "bonuses"})


def _edition() -> dict[str, Any]:
    if at_table():
        # The phone stores its rounds under this id, so they outlast a replaced link.
        table = {"id": g.table_game_id, "name": ""}
        return {"edition": "table", "group": table, "offers": ["phones"]}
    group = {"id": current_group().id, "name": current_group().name}
    return {"edition": "group", "group": group, "offers": GROUP_OFFERS}


def shared_boot(flashed: Sequence[tuple[str, str]] = ()) -> dict[str, Any]:
    """What needs no group. It offers nothing, and has no server to talk to."""
    # Safari keeps a cookie that a script wrote for a week only, so the server writes it again.
    keep_language(request.cookies.get(COOKIE))
    return {
        "api": None,
        "offers": [],
        "languages": language_names(),
        "csrf": csrf_token(),
        "worker": None,
        "release": assets().version,
        "data": {},
        "flash": next(({"message": text, "undo": undo} for undo, text in flashed[-1:]), None),
    }
