"""The overview under the watch link. Nothing here may hold the group's key or a table's link."""

from flask import Blueprint, Response, abort, render_template, url_for
from flask.typing import ResponseReturnValue

from ....actions.tournaments.editing import tournament_in
from ....store.groups import Group
from ....store.watching import group_with_watch_token
from ...api.routing import describe
from ...http.assets import assets
from .overview import Overview

blueprint = Blueprint("tournament_watch", __name__, url_prefix="/w/<id:token>")


@blueprint.get("/tournaments/<id:tournament_id>")
def show(token: str, tournament_id: str) -> ResponseReturnValue:
    return render_overview(group_with_watch_token(token) or abort(404), tournament_id)


@blueprint.get("/api/tournaments/<id:tournament_id>/revision")
@describe(media=("text/plain",))
def revision(token: str, tournament_id: str) -> Response:
    """A text that changes whenever the tournament's page under this watch link does."""
    group = group_with_watch_token(token) or abort(404)
    return Response(_stamp(group, tournament_id), mimetype="text/plain")


def render_overview(
    group: Group, tournament_id: str, address: str | None = None
) -> ResponseReturnValue:
    """`address` is where the page fetches itself again, if that is not its own."""
    stamp = _stamp(group, tournament_id)
    tournament = tournament_in(group, tournament_id, even_deleted=True)
    view, token = Overview(tournament), group.watch_token

    def url(endpoint: str, heat: int | None = None) -> str:
        return url_for(endpoint, token=token, tournament_id=tournament_id, heat=heat)

    page = render_template(
        "tournament/watch.html",
        view=view,
        tournament=tournament,
        own_url=url("tournament_watch.show"),
        live={
            "data-poll": url("tournament_watch.revision"),
            "data-revision": stamp,
            # Unlike a game's page, so that going from one to the other loads the right styles.
            "data-release": f"{assets().version}/tournament",
            "data-address": address or url("tournament_watch.show", view.chosen),
        },
    )
    return page, 404 if tournament.deleted_at else 200


def _stamp(group: Group, tournament_id: str) -> str:
    """Any change in the group counts, since the group's watch link moves on to other games."""
    tournament_in(group, tournament_id, even_deleted=True)
    return f"{assets().version}/{group.revision}"
