"""The read-only board. Nothing here may hold the group's key, so `g.group` stays unset."""

from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ....review.tonight import tonight
from ....rules.entries import missing_hands
from ....rules.game import Adjustment, Setup
from ....store.base import now
from ....store.games import Game, find_game
from ....store.listing import latest_games
from ....store.snapshot import Snapshot
from ....store.tournaments import table_with_game, tournaments_of
from ....store.watching import Watched, group_with_watch_token, watched
from ...api.routing import describe
from ...http.assets import assets
from ...i18n.language import gettext
from ..board_view import BoardView
from ..tournament.watch import render_overview

blueprint = Blueprint("watch", __name__, url_prefix="/w/<id:token>")

MOST_TABLES = 30


@blueprint.get("/")
@blueprint.get("/games/<id:game_id>")
def show(token: str, game_id: str | None = None) -> ResponseReturnValue:
    """An open page fetches itself again whenever its revision has changed."""
    found = watched(token, game_id) or abort(404)
    group = group_with_watch_token(token) or abort(404)
    if game_id and not found.game_id:
        abort(404)
    if not game_id and (table := table_with_game(found.game_id or "")):
        return render_overview(group, table.tournament_id, url_for(".show", token=token))
    game = find_game(group, found.game_id) if found.game_id else None
    running = latest_games(group, MOST_TABLES, finished=False)
    page = render_template(
        "game/watch.html",
        group=group,
        token=token,
        # From here on, the page follows the game that the table has moved on to.
        chosen_id=game_id and found.game_id,
        revision=_stamp(found),
        release=assets().version,
        tables=[each for each in running if each is not game],
        tournaments=tournaments_of(group, "running"),
        **(_arranged(game) if game else {}),
    )
    return page, 404 if game_id and not game else 200


@blueprint.get("/api/revision")
@blueprint.get("/api/games/<id:game_id>/revision")
@describe(media=("text/plain",))
def revision(token: str, game_id: str | None = None) -> Response:
    """A text that changes whenever the page of this watch link does."""
    found = watched(token, game_id)
    if found is None or (game_id and not found.game_id):
        abort(404)
    return Response(_stamp(found), mimetype="text/plain")


@blueprint.app_url_value_preprocessor
def _forget_referrer(_endpoint: str | None, _values: dict[str, Any] | None) -> None:
    """An error page links back to the page before it, whose address may hold the key."""
    if request.path.startswith("/w/"):
        request.environ.pop("HTTP_REFERER", None)


def _stamp(found: Watched) -> str:
    return f"{assets().version}/{found.game_id or ''}/{found.revision}"


def _arranged(game: Game) -> dict[str, Any]:
    snapshot = Snapshot(game)
    open_round = None if game.finished else game.open_round
    entered = open_round.leftovers if open_round else None
    return {
        "game": game,
        "board": BoardView(snapshot),
        "went_out": entered and entered.out,
        "open_adjustments": entered.adjustments if entered else (),
        "missing": missing_hands(snapshot.setup, snapshot.table, entered) if entered else [],
        "seconds_left": (game.deadline - now()).total_seconds() if game.deadline else None,
    }


blueprint.add_app_template_global(tonight)


@blueprint.app_template_filter()
def adjustment_label(adjustment: Adjustment, setup: Setup) -> str:
    helps = (adjustment.points < 0) == setup.lowest_wins
    return adjustment.reason or (gettext("Bonus") if helps else gettext("Penalty"))
