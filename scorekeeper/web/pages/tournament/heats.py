"""The host's pages for one heat: its draw, its clock, its tables and their cards."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ....actions.errors import Conflict
from ....actions.tournaments import draws, reseating, tables
from ....actions.tournaments.editing import heat_in, tournament_in
from ....store.tournament_snapshot import TableReport, TournamentSnapshot
from ....store.tournaments import HeatTable
from ...forms import Form, WholeNumberField, button, notify
from ...http.links import SharedLink, shared_link
from ...http.scope import current_group, group_blueprint
from ...i18n.language import gettext, ngettext, say
from ..templating import names_of
from .host import to_overview

blueprint = group_blueprint("heat", "/tournaments/<id:tournament_id>/heats/<int:number>")

_USUAL_MINUTES = 20


class ClockForm(Form):
    minutes = WholeNumberField()


@blueprint.app_template_global()
def table_url(table: HeatTable, endpoint: str = "heat.table") -> str:
    return url_for(
        endpoint,
        tournament_id=table.tournament_id,
        number=table.heat,
        table=table.number,
        tie_break=table.playoff or None,
    )


@blueprint.post("/draw")
@button
def draw(tournament_id: str, number: int) -> ResponseReturnValue:
    tie = draws.settle_named(request.args.get("tie"))
    try:
        draws.draw_heat(current_group(), tournament_id, number, tie, say)
    except Conflict as conflict:
        # The page was behind the tables. The overview shows how things stand.
        notify(say(conflict.text))
    return to_overview(tournament_id)


@blueprint.get("/change")
def change(tournament_id: str, number: int) -> ResponseReturnValue:
    snapshot = _snapshot(tournament_id)
    heat = heat_in(snapshot, number)
    if number not in snapshot.changes:
        return to_overview(tournament_id)
    return render_template(
        "tournament/change.html",
        tournament=snapshot.tournament,
        heat=heat,
        plan=reseating.Reseating(snapshot, number),
        names=lambda ids: names_of(snapshot.players[each] for each in ids),
    )


@blueprint.post("/reseat")
@button
def reseat(tournament_id: str, number: int) -> ResponseReturnValue:
    seen = request.args.get("seen", "")
    try:
        reseating.reseat(current_group(), tournament_id, number, seen, say)
    except Conflict as conflict:
        notify(say(conflict.text))
        return redirect(url_for(".change", tournament_id=tournament_id, number=number), 303)
    notify(gettext("Seated anew. The tables that changed need new table cards."))
    return to_overview(tournament_id)


@blueprint.post("/keep")
@button
def keep(tournament_id: str, number: int) -> ResponseReturnValue:
    reseating.keep_seats(current_group(), tournament_id, number)
    return to_overview(tournament_id)


@blueprint.route("/clock", methods=["GET", "POST"])
def clock(tournament_id: str, number: int) -> ResponseReturnValue:
    snapshot = _snapshot(tournament_id)
    heat, end = heat_in(snapshot, number), snapshot.tournament.game.end
    form = ClockForm(minutes=str((end and end.minutes) or _USUAL_MINUTES))
    if form.validate_on_submit():
        with form.showing_refusals():
            tables.set_clock(current_group(), tournament_id, number, form.minutes.required())
            return to_overview(tournament_id)
    page = render_template(
        "tournament/clock.html", form=form, tournament=snapshot.tournament, heat=heat
    )
    return page, form.status


@blueprint.post("/clock/stop")
@button
def stop_clock(tournament_id: str, number: int) -> ResponseReturnValue:
    tables.set_clock(current_group(), tournament_id, number, None)
    return to_overview(tournament_id)


@blueprint.post("/end")
@button
def end(tournament_id: str, number: int) -> ResponseReturnValue:
    if ended := tables.end_tables(current_group(), tournament_id, number, request.args.get("game")):
        marks = " ".join(map(_mark, ended))
        undo = url_for(".reopen", tournament_id=tournament_id, number=number, tables=marks)
        notify(ngettext("%(num)s table was ended", "%(num)s tables were ended", len(ended)), undo)
    return to_overview(tournament_id)


@blueprint.post("/reopen")
@button
def reopen(tournament_id: str, number: int) -> ResponseReturnValue:
    marks = request.args.get("tables", "").split()
    tables.reopen_tables(current_group(), tournament_id, number, lambda each: _mark(each) in marks)
    return to_overview(tournament_id)


@blueprint.get("/cards")
def cards(tournament_id: str, number: int) -> str:
    """Once the heat has a tie-break, only that needs cards."""
    snapshot = _snapshot(tournament_id)
    heat = heat_in(snapshot, number)
    shown = [each for each in heat.playoffs if each.state == "playing"] or heat.tables
    return render_template(
        "tournament/cards.html",
        tournament=snapshot.tournament,
        heat=heat,
        cards=[(table, _link(table)) for table in shown if table.state != "deleted"],
    )


@blueprint.get("/tables/<int:table>")
def table(tournament_id: str, number: int, table: int) -> str:
    snapshot = _snapshot(tournament_id)
    report = tables.table_in(snapshot, number, _playoff(), table)
    return render_template(
        "tournament/table.html",
        tournament=snapshot.tournament,
        heat=heat_in(snapshot, number),
        table=report,
        link=_link(report),
    )


@blueprint.post("/tables/<int:table>/link")
@button
def replace_link(tournament_id: str, number: int, table: int) -> ResponseReturnValue:
    stored = tables.table_in(_snapshot(tournament_id), number, _playoff(), table).stored
    tables.replace_link(current_group(), tournament_id, stored.game_id or "")
    notify(gettext("The table has a new link. The old one has stopped working."))
    return redirect(table_url(stored), 303)


@blueprint.post("/tables/<int:table>/restore")
@button
def restore_table(tournament_id: str, number: int, table: int) -> ResponseReturnValue:
    stored = tables.table_in(_snapshot(tournament_id), number, _playoff(), table).stored
    tables.restore_table(current_group(), tournament_id, number, _playoff(), table, say)
    return redirect(table_url(stored), 303)


def _snapshot(tournament_id: str) -> TournamentSnapshot:
    return TournamentSnapshot(tournament_in(current_group(), tournament_id))


def _mark(table: HeatTable) -> str:
    """Short, because the address of Undo travels in a cookie."""
    return f"{table.playoff}.{table.number}"


def _playoff() -> int:
    return request.args.get("tie_break", 0, type=int)


def _link(table: TableReport) -> SharedLink:
    """Whoever scans it is asked which player they are."""
    return shared_link("table_link.show", table_token=table.stored.token, _anchor="join")
