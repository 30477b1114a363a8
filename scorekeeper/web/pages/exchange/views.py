"""Downloads, and an import in two steps: the preview, then the games."""

from flask import Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from ....exchange.exports import export_language, may_be_too_large_to_import
from ....exchange.importing import EVERY_GAME, Fate, ImportPlan, carry_out, last_import, undo_import
from ....exchange.limits import too_large
from ....exchange.sheets.answers import Cells, DateOrder, NewGame, Order
from ....rules.game import Method
from ....store.groups import players_of
from ...forms import button, notify
from ...http.downloads import export_response
from ...http.scope import current_group, group_blueprint
from ...i18n.language import current_language, gettext, ngettext, say
from .form import LARGEST_FORM, ImportForm, zone_or_none
from .preview import QUESTIONS_AT_ONCE, Preview

blueprint = group_blueprint("exchange")

_MOST_FIELDS = 20_000  # one for each name and each row shown


@blueprint.route("/import-export", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    request.max_content_length = request.max_form_memory_size = LARGEST_FORM
    request.max_form_parts = _MOST_FIELDS
    try:
        form = ImportForm()
    except RequestEntityTooLarge:
        abort(413, too_large().text)
    if not form.is_submitted():
        if may_be_too_large_to_import(current_group()):
            notify(gettext("An export may be too large for this page. The host can import it."))
        return _start_page(form)
    preview, valid = Preview(current_group(), form), form.validate()
    with form.showing_refusals():
        preview.read()
        if valid and preview.contents:
            preview.plan = preview.make_plan()
        if _is_confirmed(preview):
            _say_what_was_done(carry_out(current_group(), preview.make_plan))
            return redirect(url_for("group.show"), 303)
    return _preview_page(preview) if preview.grid or preview.contents else _start_page(form)


@blueprint.post("/imports/<id:import_id>/undo")
@button
def undo(import_id: str) -> ResponseReturnValue:
    undone = undo_import(current_group(), import_id)
    said = [gettext("The import was undone.")]
    if undone.kept:
        said.append(
            ngettext(
                "%(num)s game was changed since, and stays.",
                "%(num)s games were changed since, and stay.",
                undone.kept,
            )
        )
    notify(" ".join([*said, *map(say, undone.notes)]))
    return redirect(url_for("group.show"), 303)


@blueprint.get("/export.<any(json, csv, xlsx):ending>")
def download(ending: str) -> Response:
    zone = zone_or_none(request.args.get("zone"))
    return export_response(ending, request.args.get("language"), zone)


def _is_confirmed(preview: Preview) -> bool:
    """After a change to the answers or to the group, the games have not been seen yet."""
    plan, seen = preview.plan, preview.form.seen.data or ""
    if not plan or plan.questions or "confirm" not in request.form:
        return False
    does_nothing = not (plan.changes or plan.goes)
    is_a_second_tap = does_nothing and seen.startswith(preview.form.mark_of_answers())
    return is_a_second_tap or seen == preview.mark


def _say_what_was_done(plan: ImportPlan) -> None:
    said = gettext("There was no new game in the file.")
    if changed := len(plan.changes):
        said = gettext(
            "Games added: %(added)s, updated: %(updated)s, left as they were: %(left)s.",
            added=plan.added,
            updated=changed - plan.added,
            left=len(plan.steps) - changed,
        )
    if plan.goes:
        said += " " + gettext("Removed: %(count)s.", count=len(plan.goes))
    notify(said, plan.import_id and url_for("exchange.undo", import_id=plan.import_id))


def _start_page(form: ImportForm) -> ResponseReturnValue:
    # Whatever is wrong here is wrong with the file, or with the text in its place.
    errors = [error for field in form if field is not form.csrf_token for error in field.errors]
    form.file.errors, form.form_errors = [*errors, *form.form_errors], []
    language = export_language(current_language())
    page = render_template(
        "exchange/start.html",
        form=form,
        last=last_import(current_group()),
        semicolon_language="de" if language == "en" else language,
    )
    return page, form.status


def _preview_page(preview: Preview) -> ResponseReturnValue:
    form, plan = preview.form, preview.plan
    form.seen.data = preview.mark
    names, renamed = (plan.names, plan.renamed) if plan else ({}, {})
    for player, field in form.name_fields.items():
        field.data = names.get(player, field.data)
    page = render_template(
        "exchange/preview.html",
        form=form,
        preview=preview,
        plan=plan,
        known=[renamed.get(player.id, player.name) for player in players_of(current_group())],
        unconfirmed="confirm" in request.form,
        offers={"method": Method, "cells": Cells, "new_game": NewGame}
        | {"dates": DateOrder, "order": Order},
        Fate=Fate,
        EVERY_GAME=EVERY_GAME,
        QUESTIONS_AT_ONCE=QUESTIONS_AT_ONCE,
    )
    return page, 422 if preview.questions or (plan and plan.questions) else form.status
