"""A game's addresses, and the buttons of the plain board that shows without JavaScript."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ....actions import ending, starting
from ....actions.editing import game_in
from ....store.snapshot import Snapshot
from ....store.tournaments import table_with_game
from ...api.game_json import game_json
from ...forms import button, notify
from ...http.cookies import remember
from ...http.links import shared_link
from ...http.scope import current_group, group_blueprint, to_board
from ...i18n.language import gettext
from ..board_view import BoardView
from ..tournament.heats import table_url

blueprint = group_blueprint("board", "/games/<id:game_id>")


@blueprint.get("")
def show(game_id: str) -> ResponseReturnValue:
    group = current_group()
    game = game_in(group, game_id, even_deleted=True)
    remember(group)
    if game.deleted_at:
        table = table_with_game(game.id)
        is_closed = table and table.is_closed
        return render_template("game/deleted.html", game=game, is_closed=is_closed), 404
    snapshot = Snapshot(game)
    app_data = {"game": game_json(snapshot, url_for(".show", game_id=game.id), by_id=True)}
    return render_template(
        "game/board.html", game=game, board=BoardView(snapshot), app_data=app_data
    )


@blueprint.get("/table")
@blueprint.get("/table/join")
@blueprint.get("/table/<id:player_id>/start")
@blueprint.get("/change-end")
@blueprint.get("/play-on")
@blueprint.get("/details")
@blueprint.get("/date")
# These two are named apart, because a table's link has them too.
@blueprint.get("/rules", endpoint="rules")
@blueprint.get("/result", endpoint="result")
def app_only(game_id: str, player_id: str | None = None) -> str:
    """The screens that only the phone app draws."""
    return render_template("game/app_only.html", game=game_in(current_group(), game_id))


@blueprint.get("/invite")
def invite(game_id: str) -> ResponseReturnValue:
    """The codes that bring other phones, or a TV, to this game."""
    group = current_group()
    game = game_in(group, game_id)
    if table := table_with_game(game.id):
        # A tournament's guests get their table's link, and not the group's.
        return redirect(table_url(table))
    return render_template(
        "game/invite.html",
        game=game,
        join=shared_link("board.show", game_id=game.id, _anchor="join"),
        watch=shared_link("watch.show", token=group.watch_token, game_id=game.id),
    )


@blueprint.post("/end")
@button
def end(game_id: str) -> ResponseReturnValue:
    ending.end_game(current_group(), game_id)
    return to_board(game_id)


@blueprint.post("/reopen")
@button
def reopen(game_id: str) -> ResponseReturnValue:
    ending.reopen_game(current_group(), game_id)
    return to_board(game_id)


@blueprint.post("/rematch")
@button
def rematch(game_id: str) -> ResponseReturnValue:
    return to_board(starting.rematch(current_group(), game_id).id)


@blueprint.post("/delete")
@button
def delete(game_id: str) -> ResponseReturnValue:
    ending.delete_game(current_group(), game_id)
    notify(gettext("Game deleted"), url_for(".restore", game_id=game_id))
    return redirect(url_for("group.show"), 303)


@blueprint.post("/restore")
@button
def restore(game_id: str) -> ResponseReturnValue:
    ending.restore_game(current_group(), game_id)
    return to_board(game_id)
