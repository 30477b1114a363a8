"""Downloads, and an import in two steps: the preview, then the games."""

from contextlib import suppress
from datetime import tzinfo

from flask import Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from ....exchange.choices import Reading
from ....exchange.exports import export_language, may_be_too_large_to_import
from ....exchange.formats.scoresheet.grid import Grid
from ....exchange.importing.steps import EVERY_GAME, Fate, ImportPlan
from ....exchange.importing.undo import last_import, undo_import
from ....exchange.limits import MOST_BYTES, too_large
from ....exchange.roles import Question, SheetRole
from ....rules.days import zone_named
from ....rules.game import FIRST_METHODS
from ....rules.messages import Refusal, excerpt
from ....store.groups import players_of
from ...forms import button, notify
from ...http.downloads import export_response
from ...http.scope import current_group, group_blueprint
from ...i18n.language import current_language, gettext, ngettext, say
from .form import ImportForm
from .preview import QUESTIONS_AT_ONCE, Preview
from .upload import LARGEST_FORM, packed, unpacked

blueprint = group_blueprint("exchange")

_MOST_FIELDS = 20_000  # one for each name and each row shown, and two for each row asked about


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
    preview, valid = Preview(form), form.validate()
    with form.showing_refusals(), suppress(Question):
        contents = preview.read(current_group(), _file_of(form))
        if valid:
            preview.make_plan(current_group(), contents)
        if preview.source and _is_confirmed(preview):
            _say_what_was_done(preview.source.store(contents, *preview.answers))
            return redirect(url_for("group.show"), 303)
    return _preview_page(preview) if preview.is_sheet or preview.contents else _start_page(form)


@blueprint.post("/imports/<id:import_id>/undo")
@button
def undo(import_id: str) -> ResponseReturnValue:
    undone = undo_import(current_group(), import_id)
    said = gettext("The import was undone.")
    if undone.kept:
        said += " " + ngettext(
            "%(num)s game was changed since, and stays.",
            "%(num)s games were changed since, and stay.",
            undone.kept,
        )
    notify(said)
    return redirect(url_for("group.show"), 303)


@blueprint.get("/export.<any(json, csv, xlsx):ending>")
def download(ending: str) -> Response:
    return export_response(ending, request.args.get("language"), _readers_zone())


def _readers_zone() -> tzinfo | None:
    """Without scripts it is unknown, and the server's own is the best guess."""
    with suppress(Refusal):
        name = request.args.get("zone")
        return zone_named(name[:64]) if name else None
    return None


def _file_of(form: ImportForm) -> bytes:
    if upload := request.files.get("file"):
        data: bytes = upload.read(MOST_BYTES + 1)
        form.carried.data, form.file_name.data = packed(data), excerpt(upload.filename or "")
        return data
    if not form.carried.data:
        raise Refusal("Choose a file first.", field="file")
    return unpacked(form.carried.data)


def _is_confirmed(preview: Preview) -> bool:
    """After a change to the reading or to the group, the games have not been seen yet."""
    plan, seen = preview.plan, preview.form.seen.data or ""
    if not plan or plan.questions or "confirm" not in request.form:
        return False
    is_a_second_tap = not plan.changes and seen.startswith(preview.form.mark_of_choices())
    return is_a_second_tap or seen == preview.mark


def _say_what_was_done(plan: ImportPlan) -> None:
    said = gettext("There was no new game in the file.")
    if changed := len(plan.changes):
        added = plan.count(Fate.NEW) + plan.count(Fate.RESTORED)
        said = gettext(
            "Games added: %(added)s, updated: %(updated)s, left as they were: %(left)s.",
            added=added,
            updated=changed - added,
            left=len(plan.steps) - changed,
        )
    notify(said, plan.import_id and url_for("exchange.undo", import_id=plan.import_id))


def _start_page(form: ImportForm) -> ResponseReturnValue:
    # No other field is on this page, so whatever is wrong is wrong with the file.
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
    _show_what_was_guessed(preview)
    form = preview.form
    if preview.open_questions:
        form.status = 422
    is_ready = preview.plan and not preview.open_questions
    form.seen.data = preview.mark if is_ready else ""
    renamed = preview.plan.renamed if preview.plan else {}
    page = render_template(
        "exchange/preview.html",
        form=form,
        preview=preview,
        is_ready=is_ready,
        known=[renamed.get(player.id, player.name) for player in players_of(current_group())],
        unconfirmed="confirm" in request.form,
        methods=FIRST_METHODS,
        readings=list(Reading),
        Fate=Fate,
        SheetRole=SheetRole,
        EVERY_GAME=EVERY_GAME,
        QUESTIONS_AT_ONCE=QUESTIONS_AT_ONCE,
    )
    return page, form.status


def _show_what_was_guessed(preview: Preview) -> None:
    """A choice that is in question has no answer ticked, so that none is given by accident."""
    form, source = preview.form, preview.source
    if source and isinstance(source.opened, Grid):
        has_others = len(source.opened.worksheets) > 1
        form.worksheet.data = source.opened.worksheet if has_others else ""
        form.shown_worksheet.data = form.worksheet.data
        if source.choices.cells is None:
            reading = preview.contents and preview.contents.reading
            form.cells.data = form.guessed_cells.data = reading or ""
        else:
            form.guessed_cells.data = ""
        if not source.choices.method_assumed:
            form.guessed_method.data = ""
    if not preview.contents and preview.role_questions:
        # They explain why the cells made no sense.
        form.cells.errors = form.outs.errors = []
        preview.questions = {}
    for question in preview.open_questions:
        if (field := form.field_named(question.field or "")) is not None:
            field.errors, field.data = [say(question.text)], ""
            if guessed := form.field_named(f"guessed_{question.field}"):
                guessed.data = ""
