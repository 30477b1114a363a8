"""The pages that need no group: the bare address, a first game, a pasted link and the language."""

import re
from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from ...actions.starting import start_game_in_new_group
from ...rules.messages import Refusal
from ...store.database import current_settings
from ...store.groups import Group, group_with_key
from ..forms import Form, button
from ..forms.new_game import NewGameForm, render_new_game
from ..http.cookies import keep_language, remember, remembered_groups, successor_of
from ..i18n.language import LANGUAGES
from .shell import shared_boot

blueprint = Blueprint("start", __name__)

# A group's, a table's or a watch link. Only its path is used, so it cannot lead to another site.
_LINK_PATH = re.compile(r"/([gtw])/([0-9A-Za-z_-]+)(/[0-9A-Za-z_/-]*)?")


class LinkForm(Form):
    link = StringField(default="")


@blueprint.app_template_global()
def first_game_boot(flashed: Sequence[tuple[str, str]]) -> dict[str, Any]:
    """The phone app draws the form, and posts it as the plain one is posted."""
    root, group = url_for("start.index"), {"id": "", "name": ""}
    return shared_boot(flashed) | {"edition": "first", "root": root, "group": group}


@blueprint.get("/")
def index() -> ResponseReturnValue:
    if groups := remembered_groups():
        return redirect(url_for("group.show", key=groups[0].key))
    return new_group()


@blueprint.route("/new", methods=["GET", "POST"])
def new_group() -> ResponseReturnValue:
    if current_settings().invite_only and not remembered_groups():
        return render_template("invite_only.html"), 403
    form = NewGameForm.starting_from(None)
    if form.validate_on_submit():
        with form.showing_refusals():
            group, game = start_game_in_new_group(form.plan())
            remember(group)
            return redirect(url_for("board.show", key=group.key, game_id=game.id), 303)
    return render_new_game(form, action=url_for(".new_group"))


@blueprint.post("/language/<id:language>")
@button
def switch_language(language: str) -> ResponseReturnValue:
    language = language.replace("-", "_")
    if language not in LANGUAGES:
        abort(404)
    keep_language(language)
    came_from = request.referrer or ""
    is_ours = came_from.startswith(request.url_root)
    return redirect(came_from if is_ours else url_for("start.index"), 303)


@blueprint.route("/open", methods=["GET", "POST"])
@blueprint.route("/g/<id:old_key>/open", methods=["GET", "POST"])
def open_link(old_key: str | None = None) -> ResponseReturnValue:
    """Takes a pasted link, because an app on the home screen has no address bar.

    Such an app starts at its old link for good. So a group's link that is pasted under a dead one
    takes its place in this browser.
    """
    dead_key = old_key if old_key and not group_with_key(old_key) else None
    root, form = url_for("start.index"), LinkForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            kind, key, page = _link_in(form.link.data or "")
            if dead_key and kind == "g":
                remember(_group_at(key), instead_of=dead_key)
                # Go by way of the old link, so that the service worker learns where it leads.
                key = dead_key
            return redirect(f"{root}{kind}/{key}{page}", 303)
    if dead_key and not form.is_submitted() and successor_of(dead_key):
        return redirect(url_for("group.show", key=dead_key), 303)
    return render_template("open_link.html", form=form), 404 if dead_key else form.status


def _link_in(pasted: str) -> tuple[str, str, str]:
    found = _LINK_PATH.search(pasted)
    if found is None:
        raise Refusal(
            "That is not a Scorekeeper link. Copy the whole link from Invite or Settings.",
            field="link",
        )
    return found[1], found[2], found[3] or "/"


def _group_at(key: str) -> Group:
    if group := group_with_key(key):
        return group
    raise Refusal(
        "There is nothing at this link. It may be mistyped, or it may have been replaced.",
        field="link",
    )
