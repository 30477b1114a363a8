"""The bare address: back to the last group, or a first game in a new one."""

from flask import Blueprint, abort, redirect, url_for
from flask.typing import ResponseReturnValue

from ...actions.starting import start_game_in_new_group
from ...rules.messages import Text
from ...store.database import current_settings
from ..memory import remember, remembered_groups
from ..new_game_form import NewGameForm, render_new_game

blueprint = Blueprint("start", __name__)

_INVITE_ONLY = Text(
    "This server is for invited groups only. Ask for your group’s link, and open it."
)


@blueprint.get("/")
def index() -> ResponseReturnValue:
    if groups := remembered_groups():
        return redirect(url_for("group.show", key=groups[0].key))
    return new_group()


@blueprint.route("/new", methods=["GET", "POST"])
def new_group() -> ResponseReturnValue:
    if current_settings().invite_only and not remembered_groups():
        abort(403, _INVITE_ONLY)
    form = NewGameForm.starting_from(None)
    if form.validate_on_submit():
        with form.showing_refusals():
            group, game = start_game_in_new_group(form.plan())
            remember(group)
            return redirect(url_for("board.show", key=group.key, game_id=game.id), 303)
    return render_new_game(form, action=url_for(".new_group"))
