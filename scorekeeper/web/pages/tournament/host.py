"""The host's pages for a tournament as a whole."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from ....actions.tournaments import hosting
from ....actions.tournaments.editing import tournament_in
from ....rules.ends import End
from ....rules.game import Method
from ....store.groups import Player, players_of
from ....store.tournament_snapshot import TournamentSnapshot, champions_of
from ....store.tournaments import Tournament, stamp_of, tournaments_of
from ...forms import Form, button, notify
from ...forms.tournament import TournamentForm
from ...http.assets import assets
from ...http.links import shared_link
from ...http.scope import current_group, group_blueprint
from ...i18n.language import gettext, say
from .overview import Overview
from .poster import poster_of

blueprint = group_blueprint("tournament", "/tournaments")

# Offered, so that all tables finish at about the same time.
_SHORT_GAME = End(rounds=3)


class TitleForm(Form):
    title = StringField(default="")


class EntryForm(Form):
    player = StringField(default="")


@blueprint.app_template_global()
def current_tournaments() -> list[tuple[Tournament, list[Player]]]:
    return [(each, champions_of(each)) for each in tournaments_of(current_group(), "current")]


@blueprint.get("")
def index() -> str:
    found = tournaments_of(current_group())
    return render_template(
        "tournament/index.html",
        snapshots=[TournamentSnapshot(each) for each in found if not each.deleted_at],
        deleted=[each for each in found if each.deleted_at],
    )


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    form = TournamentForm()
    if not form.is_submitted():
        form.show_end(_SHORT_GAME)
    elif form.validate():
        form.read_names({player.name_key for player in players_of(current_group())})
        if not form.names_to_check:
            with form.showing_refusals():
                return to_overview(hosting.start_tournament(current_group(), form.plan(), say).id)
    return render_template("tournament/new.html", form=form, methods=Method), form.status


@blueprint.get("/<id:tournament_id>")
def show(tournament_id: str) -> ResponseReturnValue:
    """An open page fetches itself again whenever its revision has changed."""
    group = current_group()
    # First, so that a change between the two readings is fetched once more, and not missed.
    stamp = stamp_of(group, tournament_id)
    tournament = tournament_in(group, tournament_id, even_deleted=True)
    view = Overview(tournament)
    page = render_template(
        "tournament/host.html",
        view=view,
        tournament=tournament,
        live={
            "data-poll": url_for("api.tournament_revision", tournament_id=tournament_id),
            "data-revision": f"{assets().version}/{stamp}",
            "data-release": assets().version,
            "data-address": url_for(".show", tournament_id=tournament_id, heat=view.chosen),
        },
    )
    return page, 404 if tournament.deleted_at else 200


@blueprint.get("/<id:tournament_id>/share")
def share(tournament_id: str) -> str:
    view = Overview(tournament_in(current_group(), tournament_id))
    poster = poster_of(view) if view.snapshot.champions else None
    back = url_for(".show", tournament_id=tournament_id)
    return render_template("tournament/share.html", poster=poster, back=back)


@blueprint.route("/<id:tournament_id>/players", methods=["GET", "POST"])
def players(tournament_id: str) -> ResponseReturnValue:
    group, form = current_group(), EntryForm()
    tournament = tournament_in(group, tournament_id)
    snapshot = TournamentSnapshot(tournament)
    # The host may have opened the form before it had a reason to warn.
    is_unwarned = snapshot.entry == "adds_heat" and "adds_heat" not in request.form
    if form.validate_on_submit() and not is_unwarned:
        with form.showing_refusals():
            revision = tournament.revision
            player = hosting.enter(group, tournament_id, form.player.data or "", say)
            if tournament.revision == revision:
                notify(gettext("%(name)s is in this tournament already.", name=player.name))
            else:
                undo = url_for(".withdraw", tournament_id=tournament_id, player_id=player.id)
                notify(_has_entered(tournament, player), undo)
            return _to_players(tournament_id)
    page = render_template(
        "tournament/players.html",
        form=form,
        tournament=tournament,
        snapshot=snapshot,
        entrants=sorted(tournament.entrants, key=lambda e: snapshot.players[e.player_id].name_key),
    )
    return page, form.status


@blueprint.post("/<id:tournament_id>/players/<id:player_id>/withdraw")
@button
def withdraw(tournament_id: str, player_id: str) -> ResponseReturnValue:
    name = hosting.withdraw(current_group(), tournament_id, player_id)
    # By name, since a player who was never drawn may be gone.
    undo = url_for(".come_back", tournament_id=tournament_id, player_id=player_id, name=name)
    notify(gettext("%(name)s has withdrawn", name=name), undo)
    return _to_players(tournament_id)


@blueprint.post("/<id:tournament_id>/players/<id:player_id>/come-back")
@button
def come_back(tournament_id: str, player_id: str) -> ResponseReturnValue:
    player = hosting.enter(current_group(), tournament_id, request.args.get("name", player_id), say)
    notify(_has_entered(tournament_in(current_group(), tournament_id), player))
    return _to_players(tournament_id)


@blueprint.route("/<id:tournament_id>/settings", methods=["GET", "POST"])
def settings(tournament_id: str) -> ResponseReturnValue:
    tournament = tournament_in(current_group(), tournament_id)
    form = TitleForm(title=tournament.title)
    if form.validate_on_submit():
        with form.showing_refusals():
            hosting.rename_tournament(current_group(), tournament_id, form.title.data or "")
            return to_overview(tournament_id)
    page = render_template("tournament/settings.html", form=form, tournament=tournament)
    return page, form.status


@blueprint.get("/<id:tournament_id>/screen")
def screen(tournament_id: str) -> str:
    group = current_group()
    tournament = tournament_in(group, tournament_id)
    where = {"token": group.watch_token, "tournament_id": tournament_id}
    link = shared_link("tournament_watch.show", **where)
    return render_template("tournament/screen.html", tournament=tournament, link=link, where=where)


@blueprint.post("/<id:tournament_id>/delete")
@button
def delete(tournament_id: str) -> ResponseReturnValue:
    hosting.delete_tournament(current_group(), tournament_id)
    notify(gettext("Tournament deleted"), url_for(".restore", tournament_id=tournament_id))
    return redirect(url_for(".index"), 303)


@blueprint.post("/<id:tournament_id>/restore")
@button
def restore(tournament_id: str) -> ResponseReturnValue:
    hosting.restore_tournament(current_group(), tournament_id)
    return to_overview(tournament_id)


def to_overview(tournament_id: str) -> ResponseReturnValue:
    return redirect(url_for("tournament.show", tournament_id=tournament_id), 303)


def _has_entered(tournament: Tournament, player: Player) -> str:
    for table in TournamentSnapshot(tournament).playing:
        if any(seat.player == player.id and not seat.has_left for seat in table.seats):
            values = {"name": player.name, "number": table.stored.number}
            return gettext("%(name)s has entered, and sits at table %(number)s", **values)
    return gettext("%(name)s has entered", name=player.name)


def _to_players(tournament_id: str) -> ResponseReturnValue:
    return redirect(url_for(".players", tournament_id=tournament_id), 303)
